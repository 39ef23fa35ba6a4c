import math
from typing import Any

from django.http import FileResponse, Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import ResultsAPI
from evaluation.analysis.charts import against_people
from evaluation.analysis.comparison import compare
from evaluation.analysis.inspection import find_result, inspect
from evaluation.analysis.serializers import (
    BreakdownQuery,
    ComparisonSerializer,
    InspectionSerializer,
)
from evaluation.downloads import EXTENSION, FILE, rows_download, svg_download
from evaluation.leaderboard.figures import cut, digits_for

PAIR_HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score", "gold")


class FiguresAPI(ResultsAPI):
    """Gives serializers the number of digits that this reader may have."""

    def get_serializer_context(self) -> dict[str, Any]:
        access = getattr(self, "access", None)  # There is none while the schema is made.
        return {**super().get_serializer_context(), "digits": access and digits_for(access)}


class ResultAPI(FiguresAPI):
    serializer_class = InspectionSerializer

    @extend_schema(parameters=[BreakdownQuery])
    def get(self, request: Request, study_id: int, result_id: int) -> Response:
        """A result, with one breakdown and its worst errors."""
        by = self.valid_query(BreakdownQuery)["by"]
        inspection = inspect(find_result(self.access.study, result_id), self.access)
        found = {
            "result": inspection.result,
            "hidden_pairs": inspection.pairs.hidden,
            "breakdown": inspection.breakdown(by),
            "too_high": inspection.too_high(),
            "too_low": inspection.too_low(),
        }
        return Response(self.get_serializer(found).data)


class ComparisonAPI(FiguresAPI):
    serializer_class = ComparisonSerializer

    def get(self, request: Request, study_id: int, result_id: int, other_id: int) -> Response:
        """Two results on the same pairs, with a paired test."""
        first, second = (find_result(self.access.study, pk) for pk in (result_id, other_id))
        comparison, digits = compare(first, second, self.access), digits_for(self.access)
        value, interval, p_value = comparison.difference()
        found = {
            "first": first,
            "second": second,
            "difference": cut(value, digits),
            "interval": interval and [cut(end, digits) for end in interval],
            "p_value": cut(p_value, digits),
            "first_closer": comparison.first_closer(),
            "second_closer": comparison.second_closer(),
        }
        return Response(self.get_serializer(found).data)


class ScatterAPI(ResultsAPI):
    @extend_schema(responses=FILE)
    def get(self, request: Request, study_id: int, result_id: int) -> FileResponse:
        """The model's scores against people's."""
        inspection = inspect(find_result(self.access.study, result_id), self.access)
        return svg_download("scatter", against_people(inspection))


class PredictionsAPI(ResultsAPI):
    @extend_schema(parameters=[EXTENSION], responses=FILE)
    def get(self, request: Request, study_id: int, result_id: int, extension: str) -> FileResponse:
        """Each pair whose score the reader may see, with the model's `score` and the `gold` one."""
        result = find_result(self.access.study, result_id)
        if not result.column.dataset_id:
            raise Http404
        inspection = inspect(result, self.access)
        rows = [
            [*row.pair, None if math.isnan(score) else score, float(row.score)]
            for row, score in zip(inspection.pairs.rows, inspection.predicted.tolist(), strict=True)
        ]
        return rows_download("predictions", extension, PAIR_HEADER, rows)
