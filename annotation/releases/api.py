from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import ResultsAPI, StudyAPI
from annotation.models import Dataset
from annotation.releases.rules import release_edition, release_source_scores
from annotation.releases.secrecy import visible_rows


class DatasetSerializer(serializers.ModelSerializer):
    class Meta:
        model = Dataset
        fields = [
            *["id", "name", "kind", "lang1", "lang2", "size"],
            *["max_diff", "content_hash", "superseded", "created_at"],
        ]


class RowSerializer(serializers.Serializer):
    word1 = serializers.CharField()
    lang1 = serializers.CharField()
    word2 = serializers.CharField()
    lang2 = serializers.CharField()
    pos = serializers.CharField(allow_blank=True)
    score = serializers.FloatField()
    sources = serializers.ListField(child=serializers.IntegerField())


class LeftOutSerializer(serializers.Serializer):
    position = serializers.IntegerField()
    reason = serializers.CharField()


class NewReleaseSerializer(serializers.Serializer):
    note = serializers.CharField(max_length=500, allow_blank=True, default="")
    source_scores = serializers.BooleanField(
        default=False, help_text="Release the scores that came with the source pairs."
    )


class Releases(StudyAPI):
    serializer_class = NewReleaseSerializer

    @extend_schema(responses={201: DatasetSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Release the edition and derive its cross-lingual sets."""
        wanted = self.valid_data()
        rule = release_source_scores if wanted["source_scores"] else release_edition
        release = rule(self.edition, by=self.member, note=wanted["note"])
        dataset = release.datasets.get(kind=Dataset.Kind.RELEASE)
        return Response(DatasetSerializer(dataset).data, status=201)


class Datasets(ResultsAPI):
    serializer_class = DatasetSerializer

    @extend_schema(responses=DatasetSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The releases, and the cross-lingual sets derived from them."""
        return self.paged(self.access.study.datasets.all())


class Rows(ResultsAPI):
    serializer_class = RowSerializer

    @extend_schema(responses=RowSerializer(many=True))
    def get(self, request: Request, dataset_id: int, **_: Any) -> Response:
        """The scored pairs, without those whose scores are hidden from you."""
        dataset = get_object_or_404(self.access.study.datasets, pk=dataset_id)
        return self.paged(visible_rows(dataset, self.access))


class LeftOut(ResultsAPI):
    serializer_class = LeftOutSerializer

    @extend_schema(responses=LeftOutSerializer(many=True))
    def get(self, request: Request, dataset_id: int, **_: Any) -> Response:
        """The pairs that a release left out, and why."""
        dataset = get_object_or_404(self.access.study.datasets, pk=dataset_id)
        return self.paged([{"position": at, "reason": why} for at, why in dataset.left_out()])
