from django.urls import include, path

from annotation.routes import STUDY
from evaluation.analysis import api as analysis_api
from evaluation.analysis import views as analysis
from evaluation.hiding.api import HiddenScoresAPI
from evaluation.hiding.views import hidden_scores
from evaluation.leaderboard import api as board_api
from evaluation.leaderboard import views as board
from evaluation.sheets.api import DataSheetAPI, DataSheetFileAPI
from evaluation.sheets.views import sheet_page
from evaluation.submissions import api as submissions_api
from evaluation.submissions import views as submissions

BOARD = STUDY + "leaderboard/"
ENTRY = BOARD + "entries/<int:entry_id>/"
RESULT = BOARD + "results/<int:result_id>/"
SHEET = STUDY + "datasets/<int:dataset_id>/sheet/"

PAGES = [
    ("published", "published/", board.published),
    ("leaderboard", BOARD, board.leaderboard),
    ("rescore", BOARD + "rescore/", board.rescore),
    ("submit", BOARD + "submit/", submissions.submit_page),
    ("hidden-scores", BOARD + "hidden-scores/", hidden_scores),
    ("model-results", BOARD + "models/<int:model_id>/", analysis.model_results),
    ("entry", ENTRY, analysis.entry_page),
    ("withdraw-entry", ENTRY + "withdraw/", submissions.withdraw_entry),
    ("result", RESULT, analysis.result_page),
    ("comparison", RESULT + "compare/", analysis.comparison_page),
    ("data-sheet", SHEET, sheet_page),
]
API = [
    ("published", "published/", board_api.PublishedAPI),
    ("leaderboard", BOARD, board_api.LeaderboardAPI),
    ("leaderboard-table", BOARD + "table/<slug:extension>/", board_api.TableAPI),
    ("leaderboard-chart", BOARD + "charts/<slug:chart>/", board_api.ChartAPI),
    ("rescore", BOARD + "rescore/", board_api.RescoreAPI),
    ("hidden-scores", BOARD + "hidden-scores/", HiddenScoresAPI),
    ("pairs-to-predict", BOARD + "pairs/<slug:extension>/", submissions_api.PairsAPI),
    ("entries", BOARD + "entries/", submissions_api.EntriesAPI),
    ("entry", ENTRY, submissions_api.EntryAPI),
    ("result", RESULT, analysis_api.ResultAPI),
    ("comparison", RESULT + "compare/<int:other_id>/", analysis_api.ComparisonAPI),
    ("result-scatter", RESULT + "scatter/", analysis_api.ScatterAPI),
    ("result-predictions", RESULT + "predictions/<slug:extension>/", analysis_api.PredictionsAPI),
    ("data-sheet", SHEET, DataSheetAPI),
    ("data-sheet-file", SHEET + "markdown/", DataSheetFileAPI),
]

urlpatterns = [
    path("", include("evaluation.morphemes.urls")),
    *(path(route, view, name=name) for name, route, view in PAGES),
    *(path("api/" + route, view.as_view(), name="api-" + name) for name, route, view in API),
]
