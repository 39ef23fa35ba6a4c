from django.urls import path

from annotation.adjudication import api, views
from annotation.routes import EDITION

PAGES = EDITION + "adjudicate/"
API = f"api/{EDITION}adjudication/"
PAIR = "<int:pair_id>/"

urlpatterns = [
    path(PAGES, views.start, name="adjudicate"),
    path(PAGES + "pairs/", views.pair_list, name="adjudication-list"),
    path(PAGES + PAIR, views.decide, name="adjudicate-pair"),
    path(PAGES + PAIR + "similar/", views.similar, name="adjudicate-similar"),
    path(PAGES + PAIR + "comment/", views.comment, name="comment-on-pair"),
    path(API, api.AdjudicationAPI.as_view(), name="api-adjudication"),
    path(API + PAIR, api.CaseAPI.as_view(), name="api-adjudication-pair"),
    path(API + PAIR + "similar/", api.SimilarAPI.as_view(), name="api-adjudication-similar"),
    path(API + PAIR + "discussion/", api.DiscussionAPI.as_view(), name="api-pair-discussion"),
]
