from django.urls import path

from annotation.routes import STUDY
from models_app.resources import api, views

FILES = STUDY + "models/files/"
API = "api/" + STUDY + "resources/"

urlpatterns = [
    path(FILES, views.resources, name="resources"),
    path(FILES + "<int:resource_id>/remove/", views.remove, name="remove-resource"),
    path(API, api.Resources.as_view(), name="api-resources"),
    path(API + "<int:resource_id>/", api.OneResource.as_view(), name="api-resource"),
]
