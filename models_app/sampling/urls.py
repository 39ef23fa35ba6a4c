from django.urls import path

from annotation.routes import STUDY
from models_app.sampling import api, views

SAMPLE = STUDY + "pairs/from-wordnet/"

urlpatterns = [
    path(SAMPLE, views.sample, name="sample-pairs"),
    path("api/" + SAMPLE, api.Sample.as_view(), name="api-sample-pairs"),
]
