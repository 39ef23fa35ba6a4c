from django.urls import path

from annotation.quality import api, translation_views, views
from annotation.routes import EDITION

RATER = EDITION + "raters/<int:rater_id>/"
PAIRS = EDITION + "translations/"

urlpatterns = [
    path(EDITION + "agreement/", views.agreement, name="agreement"),
    path(EDITION + "raters/", views.raters, name="raters"),
    path(RATER, views.rater, name="rater"),
    path(RATER + "readmit/", views.readmit, name="readmit-rater"),
    path(PAIRS, translation_views.translations, name="translations"),
    path(PAIRS + "<int:pair_id>/", translation_views.history, name="translation-history"),
    path(f"api/{EDITION}agreement/", api.AgreementAPI.as_view(), name="api-agreement"),
    path(f"api/{EDITION}raters/", api.RatersAPI.as_view(), name="api-raters"),
    path(f"api/{RATER}agreement/", api.BetweenRatersAPI.as_view(), name="api-rater-agreement"),
    path(f"api/{RATER}exclusion/", api.ExclusionAPI.as_view(), name="api-exclusion"),
    path(f"api/{PAIRS}", api.TranslationsAPI.as_view(), name="api-translations"),
    path(f"api/{PAIRS}send-back/", api.SendBackAPI.as_view(), name="api-send-back"),
    path(f"api/{PAIRS}accept/", api.AcceptAPI.as_view(), name="api-accept-pairs"),
    path(f"api/{PAIRS}<int:pair_id>/history/", api.HistoryAPI.as_view(), name="api-pair-history"),
]
