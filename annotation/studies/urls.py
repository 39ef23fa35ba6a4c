from django.urls import path

from annotation.routes import STUDY
from annotation.studies import api, views
from annotation.studies.home import home

urlpatterns = [
    path("", home, name="home"),
    path("studies/new/", views.new_study, name="new-study"),
    path(STUDY, views.overview, name="study"),
    path(STUDY + "editions/", views.new_language, name="new-language"),
    path(STUDY + "settings/", views.settings, name="study-settings"),
    path(STUDY + "settings/audit/", views.audit_trail, name="audit-trail"),
    path(STUDY + "pairs/", views.pairs, name="pairs"),
    path(STUDY + "pairs/new/", views.new_pair, name="new-pair"),
    path(STUDY + "pairs/<int:position>/", views.pair, name="pair"),
    path("api/studies/", api.Studies.as_view(), name="api-studies"),
    path("api/work/", api.Waiting.as_view(), name="api-work"),
    path(f"api/{STUDY}", api.StudyDetail.as_view(), name="api-study"),
    path(f"api/{STUDY}editions/", api.Editions.as_view(), name="api-editions"),
    path(f"api/{STUDY}pairs/", api.Pairs.as_view(), name="api-pairs"),
    path(f"api/{STUDY}pairs/<int:position>/", api.PairDetail.as_view(), name="api-pair"),
    path(f"api/{STUDY}events/", api.Events.as_view(), name="api-events"),
]
