from typing import Any

from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import Throttled
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import ResultsAPI
from annotation.files.api import Download
from evaluation.analysis.api import FiguresAPI
from evaluation.analysis.inspection import listed_results
from evaluation.analysis.serializers import EntryResultsSerializer, EntrySerializer
from evaluation.downloads import EXTENSION, FILE, rows_download
from evaluation.hiding.quota import QuotaError
from evaluation.models import Entry
from evaluation.submissions.pairs import HEADER, pairs_to_predict
from evaluation.submissions.rules import RESOURCES, TRAINING, submit, withdraw
from lexcore.languages import MAX_TAG_LENGTH


class SubmissionSerializer(serializers.Serializer):
    file = serializers.FileField(help_text="The columns word1, lang1, word2, lang2 and score.")
    name = serializers.CharField(max_length=100)
    description = serializers.CharField(max_length=2000, default="", allow_blank=True)
    split = serializers.ChoiceField(
        [name for name in TRAINING if name],
        default="",
        allow_blank=True,
        help_text="The split whose train and dev scores the model learnt from, if any.",
    )
    badges = serializers.ListField(child=serializers.ChoiceField(RESOURCES), default=list)
    language = serializers.CharField(
        max_length=MAX_TAG_LENGTH,
        default="",
        allow_blank=True,
        help_text="For a file with no language columns.",
    )


class EntryBase(FiguresAPI):
    permission_classes = [IsAuthenticatedOrReadOnly]  # type: ignore[list-item]

    def with_results(self, entry: Entry, **more: Any) -> dict[str, Any]:
        found = {"entry": entry, "results": listed_results(entry.study).filter(entry=entry), **more}
        return EntryResultsSerializer(found, context=self.get_serializer_context()).data


class EntriesAPI(EntryBase):
    serializer_class = SubmissionSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(operation_id="leaderboard_entries_list", responses=EntrySerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The models and submissions on the leaderboard."""
        entries = self.access.study.entries.filter(withdrawn=False).select_related("model")
        return self.paged(entries, EntrySerializer)

    @extend_schema(responses={201: EntryResultsSerializer, 429: None})
    def post(self, request: Any, study_id: int) -> Response:
        """Submit predictions, and get their figures. 429 once the daily quota is used."""
        try:
            entry, notes = submit(self.access, **self.valid_data(), by=request.user)
        except QuotaError as error:
            raise Throttled(detail=error.message) from None
        return Response(self.with_results(entry, notes=notes), status=201)


class EntryAPI(EntryBase):
    serializer_class = EntryResultsSerializer

    def get(self, request: Request, study_id: int, entry_id: int) -> Response:
        """An entry and all of its results."""
        return Response(self.with_results(self._entry(entry_id)))

    def delete(self, request: Any, study_id: int, entry_id: int) -> Response:
        """Withdraw a submission: your own, or any if you manage the study."""
        withdraw(self._entry(entry_id), self.access, by=request.user)
        return Response(status=204)

    def _entry(self, entry_id: int) -> Entry:
        return get_object_or_404(self.access.study.entries, pk=entry_id, withdrawn=False)


class PairsAPI(Download, ResultsAPI):
    @extend_schema(parameters=[EXTENSION], responses=FILE)
    def get(self, request: Request, study_id: int, extension: str) -> FileResponse:
        """Every pair to predict, with an empty score."""
        return rows_download("pairs", extension, HEADER, pairs_to_predict(self.access.study))
