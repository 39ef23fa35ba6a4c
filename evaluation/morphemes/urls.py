from django.urls import path

from annotation.routes import STUDY
from evaluation.morphemes import api, views

BOARD = STUDY + "aligners/leaderboard/"
EXTENSIONS = STUDY + "aligners/extensions/"
API = f"api/{STUDY}gold-lists/"

urlpatterns = [
    path(BOARD, views.leaderboard, name="alignment-leaderboard"),
    path(BOARD + "new/", views.new_gold_list, name="new-gold-list"),
    path(BOARD + "<int:gold_id>/", views.leaderboard, name="gold-list"),
    path(BOARD + "<int:gold_id>/remove/", views.remove, name="remove-gold-list"),
    path(EXTENSIONS, views.extensions, name="extensions"),
    path(API, api.GoldLists.as_view(), name="api-gold-lists"),
    path(API + "<int:gold_id>/", api.OneGoldList.as_view(), name="api-gold-list"),
    path(
        API + "<int:gold_id>/table/<slug:extension>/",
        api.GoldTable.as_view(),
        name="api-gold-table",
    ),
    path(f"api/{EXTENSIONS}", api.Extensions.as_view(), name="api-extensions"),
]
