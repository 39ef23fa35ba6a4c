from django.urls import path

from annotation.routes import STUDY
from models_app.training import api, views

MODELS = STUDY + "models/"
MODEL = MODELS + "<int:model_id>/"
SWEEP = STUDY + "sweeps/<int:sweep_id>/"

urlpatterns = [
    path(MODELS, views.model_list, name="models"),
    path(MODELS + "train/", views.train, name="train"),
    path(MODEL, views.model_page, name="model"),
    path(MODEL + "vectors/", views.export, name="export-model"),
    path(MODEL + "remove/", views.remove, name="remove-model"),
    path(SWEEP + "cancel/", views.stop_sweep, name="cancel-sweep"),
    path("api/" + SWEEP + "cancel/", api.CancelSweep.as_view(), name="api-cancel-sweep"),
    path("api/model-kinds/", api.Kinds.as_view(), name="api-model-kinds"),
    path("api/" + STUDY + "training-options/", api.Options.as_view(), name="api-training-options"),
    path("api/" + MODELS, api.Models.as_view(), name="api-models"),
    path("api/" + MODEL, api.OneModel.as_view(), name="api-model"),
    path("api/" + MODEL + "vectors/", api.Export.as_view(), name="api-export-model"),
    path("api/" + SWEEP + "models/", api.SweepModels.as_view(), name="api-sweep-models"),
]
