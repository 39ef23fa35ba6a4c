from django.urls import path

from lexgrade.sample import views

urlpatterns = [
    path("sample/", views.create_sample, name="create-sample"),
    path("sample/step-in/<int:member_id>/", views.step_in, name="step-in"),
    path("sample/step-out/", views.step_out, name="step-out"),
]
