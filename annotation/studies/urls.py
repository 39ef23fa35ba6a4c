from django.urls import path

from annotation.routes import EDITION, STUDY
from annotation.studies import views

urlpatterns = [
    path("", views.home, name="home"),
    path(STUDY, views.overview, name="study"),
    path(EDITION, views.edition_overview, name="edition"),
]
