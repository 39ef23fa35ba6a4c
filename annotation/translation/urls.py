from django.urls import path

from annotation.routes import EDITION
from annotation.translation import api, views

OWN = EDITION + "my-translations/"
API = f"api/{EDITION}own-translations/"

urlpatterns = [
    path(EDITION + "translate/", views.translate, name="translate"),
    path(EDITION + "translate/worker.js", views.worker, name="translating-worker"),
    path(OWN, views.answers, name="own-translations"),
    path(OWN + "<int:pair_id>/", views.answer, name="own-translation"),
    path(OWN + "<int:pair_id>/dismiss/", views.dismiss, name="dismiss-checks"),
    path(f"api/{EDITION}translation-queue/", api.QueueAPI.as_view(), name="api-translation-queue"),
    path(API, api.AnswersAPI.as_view(), name="api-own-translations"),
    path(API + "<int:pair_id>/", api.AnswerHistoryAPI.as_view(), name="api-own-translation"),
    path(API + "<int:pair_id>/dismiss/", api.DismissAPI.as_view(), name="api-dismiss-checks"),
]
