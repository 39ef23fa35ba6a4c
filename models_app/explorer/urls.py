from django.urls import path

from annotation.routes import STUDY
from models_app.explorer import api, views

EXPLORE = STUDY + "models/<int:model_id>/explore/"

urlpatterns = [
    path(EXPLORE, views.explore, name="explore"),
    path("api/" + EXPLORE, api.Explore.as_view(), name="api-explore"),
]
