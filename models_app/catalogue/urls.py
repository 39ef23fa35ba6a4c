from django.urls import path

from models_app.catalogue import api, views

FETCHED = "catalogue/fetched/"

urlpatterns = [
    path("catalogue/", views.catalogue, name="catalogue"),
    path(
        "studies/<int:study_id>/models/catalogue/", views.catalogue_in_study, name="study-catalogue"
    ),
    path("catalogue/benchmarks/", views.benchmarks, name="get-benchmarks"),
    path("catalogue/<slug:name>/fetch/", views.fetch, name="fetch-public"),
    path(FETCHED + "<int:shared_id>/withdraw/", views.withdraw, name="withdraw-shared"),
    path("api/catalogue/", api.Catalogue.as_view(), name="api-catalogue"),
    path("api/catalogue/benchmarks/", api.Benchmarks.as_view(), name="api-get-benchmarks"),
    path("api/" + FETCHED, api.Fetched.as_view(), name="api-fetched"),
    path("api/" + FETCHED + "<int:shared_id>/", api.OneFetched.as_view(), name="api-one-fetched"),
]
