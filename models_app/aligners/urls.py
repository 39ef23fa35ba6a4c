from django.urls import path

from annotation.routes import STUDY
from models_app.aligners import api, lexicon_views, views

ALL = STUDY + "aligners/"
ONE = ALL + "<int:aligner_id>/"

urlpatterns = [
    path(ALL, views.aligner_list, name="aligners"),
    path(ALL + "new/", views.new_aligner, name="new-aligner"),
    path(ONE, lexicon_views.lexicon_page, name="aligner"),
    path(ONE + "morpheme/", lexicon_views.morpheme_page, name="morpheme"),
    path(ONE + "splits/", lexicon_views.splits_page, name="word-splits"),
    path(ONE + "again/", views.again, name="align-again"),
    path(ONE + "export/", views.export, name="export-aligner"),
    path(ONE + "remove/", views.remove, name="remove-aligner"),
    path(f"api/{ALL}", api.Aligners.as_view(), name="api-aligners"),
    path(f"api/{ONE}", api.OneAligner.as_view(), name="api-aligner"),
    path(f"api/{ONE}again/", api.Again.as_view(), name="api-align-again"),
    path(f"api/{ONE}morphemes/", api.Morphemes.as_view(), name="api-morphemes"),
    path(f"api/{ONE}verdicts/", api.Verdicts.as_view(), name="api-verdicts"),
    path(f"api/{ONE}word/", api.Translate.as_view(), name="api-aligner-word"),
    path(f"api/{ONE}splits/", api.Splits.as_view(), name="api-word-splits"),
    path(f"api/{ONE}splits/file/", api.SplitsFile.as_view(), name="api-word-splits-file"),
    path(f"api/{ONE}export/", api.Export.as_view(), name="api-export-aligner"),
]
