from django.urls import path

from annotation.releases import api, views
from annotation.routes import EDITION, STUDY

DATASET = STUDY + "datasets/<int:dataset_id>/"

urlpatterns = [
    path(EDITION, views.edition_overview, name="edition"),
    path(EDITION + "releases/", views.release, name="release"),
    path(STUDY + "datasets/", views.datasets, name="datasets"),
    path(DATASET, views.dataset, name="dataset"),
    path(f"api/{EDITION}releases/", api.Releases.as_view(), name="api-releases"),
    path(f"api/{STUDY}datasets/", api.Datasets.as_view(), name="api-datasets"),
    path(f"api/{DATASET}rows/", api.Rows.as_view(), name="api-dataset-rows"),
    path(f"api/{DATASET}left-out/", api.LeftOut.as_view(), name="api-dataset-left-out"),
]
