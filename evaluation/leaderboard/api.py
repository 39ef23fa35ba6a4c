from django.http import FileResponse, Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.api import ResultsAPI, StudyAPI
from evaluation.downloads import FILE, svg_download
from evaluation.leaderboard.charts import board_charts
from evaluation.leaderboard.exports import EXTENSIONS, export_board
from evaluation.leaderboard.figures import digits_for
from evaluation.leaderboard.query import BoardQuery, asked_board
from evaluation.leaderboard.serializers import (
    LeaderboardSerializer,
    PublishedStudySerializer,
    board_data,
)
from evaluation.leaderboard.views import published_studies
from evaluation.scoring.queue import is_scoring, score_again


class LeaderboardAPI(ResultsAPI):
    serializer_class = LeaderboardSerializer

    @extend_schema(parameters=[BoardQuery])
    def get(self, request: Request, study_id: int) -> Response:
        """Every entry's figures on one part of each current data set."""
        scoring = is_scoring(self.access.study)  # Asked first, so that False means complete.
        board = asked_board(self.access.study, request.query_params)
        return Response(board_data(board, digits_for(self.access)) | {"scoring": scoring})


class TableAPI(ResultsAPI):
    @extend_schema(
        parameters=[BoardQuery, OpenApiParameter("extension", str, "path", enum=EXTENSIONS)],
        responses=FILE,
    )
    def get(self, request: Request, study_id: int, extension: str) -> FileResponse:
        """The leaderboard as LaTeX or Markdown, or with one row a figure."""
        board = asked_board(self.access.study, request.query_params)
        return export_board(board, extension, digits_for(self.access))


class ChartAPI(ResultsAPI):
    @extend_schema(parameters=[BoardQuery], responses=FILE)
    def get(self, request: Request, study_id: int, chart: str) -> FileResponse:
        """`ranking`, `monolingual`, `derived-with-source`, `derived-without-source` and so on."""
        charts = board_charts(asked_board(self.access.study, request.query_params))
        if chart not in charts:
            raise Http404
        return svg_download(chart, charts[chart])


class RescoreAPI(StudyAPI):
    roles = TEAM

    @extend_schema(request=None, responses={202: None})
    def post(self, request: Request, study_id: int) -> Response:
        """Score whatever lacks a figure, such as a model whose scoring failed."""
        score_again(self.access.study)
        return Response(status=202)


class PublishedAPI(ListAPIView):
    """The studies whose leaderboards anyone can read."""

    permission_classes = [AllowAny]
    serializer_class = PublishedStudySerializer
    queryset = published_studies()
