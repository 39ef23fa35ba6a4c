from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import ResultsAPI
from evaluation.downloads import FILE, text_download
from evaluation.sheets.facts import as_markdown, data_sheet


class DataSheetSerializer(serializers.Serializer):
    sections = serializers.DictField(
        child=serializers.DictField(child=serializers.CharField()),
        help_text="Each section's facts, by their labels.",
    )


class DataSheetAPI(ResultsAPI):
    serializer_class = DataSheetSerializer

    def get(self, request: Request, study_id: int, dataset_id: int) -> Response:
        """Protocol, agreement, exclusions, licence, citation and content hash."""
        dataset = get_object_or_404(self.access.study.datasets, pk=dataset_id)
        return Response({"sections": {title: dict(facts) for title, facts in data_sheet(dataset)}})


class DataSheetFileAPI(ResultsAPI):
    @extend_schema(responses=FILE)
    def get(self, request: Request, study_id: int, dataset_id: int) -> FileResponse:
        """The data sheet as Markdown."""
        dataset = get_object_or_404(self.access.study.datasets, pk=dataset_id)
        name = f"data-sheet-{dataset.name.replace(' ', '-')}.md"
        return text_download(name, as_markdown(dataset), "text/markdown")
