from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import BasePermission
from rest_framework.response import Response

from annotation.api import BaseAPI
from lexcore.catalogue import RESOURCES
from lexcore.languages import MAX_TAG_LENGTH
from models_app.catalogue import rules
from models_app.catalogue.shelf import entries
from models_app.jobs.api import JobSerializer
from models_app.models import SharedResource

_CONFIRMS = "Confirms that your use is non-commercial, which the MUSE dictionaries require."


class CatalogueEntrySerializer(serializers.Serializer):
    name = serializers.CharField(source="resource.name")
    title = serializers.CharField(source="resource.title")
    role = serializers.CharField(source="resource.role")
    language = serializers.CharField(source="resource.language")
    licence = serializers.CharField(source="resource.licence")
    non_commercial = serializers.BooleanField(source="resource.non_commercial")
    citation = serializers.CharField(source="resource.citation")
    size = serializers.IntegerField(source="resource.size", help_text="In bytes.")
    present = serializers.BooleanField()


class SharedResourceSerializer(serializers.ModelSerializer):
    ready = serializers.BooleanField(source="is_ready")
    job = JobSerializer(allow_null=True)
    study = serializers.SerializerMethodField(help_text="The study that it was imported as.")

    class Meta:
        model = SharedResource
        fields = ["id", "source", "language", "ready", "job", "study"]

    def get_study(self, shared: SharedResource) -> int | None:
        return shared.job.result["study"] if shared.job and shared.job.result else None


class FetchSerializer(serializers.Serializer):
    source = serializers.CharField(  # type: ignore[assignment]
        max_length=400, help_text="A name in the catalogue, hub:MODEL, or a path on the server."
    )
    language = serializers.CharField(max_length=MAX_TAG_LENGTH, default="")
    non_commercial = serializers.BooleanField(default=False, help_text=_CONFIRMS)


class BenchmarksSerializer(serializers.Serializer):
    non_commercial = serializers.BooleanField(default=False, help_text=_CONFIRMS)
    encoder = serializers.BooleanField(default=True)
    grader_models = serializers.BooleanField(default=False, help_text="A download of 3.7 GB.")


class IsSiteAdministrator(BasePermission):
    def has_permission(self, request: Any, view: Any) -> bool:
        return request.user.is_superuser


class Catalogue(BaseAPI):
    serializer_class = CatalogueEntrySerializer

    @extend_schema(responses=CatalogueEntrySerializer(many=True))
    def get(self, request: Any) -> Response:
        """The public resources, and which of them the server has."""
        return self.paged(entries())


class Fetched(BaseAPI):
    permission_classes = [IsSiteAdministrator]
    serializer_class = FetchSerializer

    @extend_schema(responses=SharedResourceSerializer(many=True))
    def get(self, request: Any) -> Response:
        """What site administrators have had the server fetch."""
        return self.paged(SharedResource.objects.select_related("job"), SharedResourceSerializer)

    @extend_schema(responses={202: SharedResourceSerializer})
    def post(self, request: Any) -> Response:
        """Fetch a public resource, an encoder or a vector file for all studies."""
        asked, by = self.valid_data(), request.user
        if (source := asked["source"]) in RESOURCES:
            shared = rules.fetch_public(source, by=by, non_commercial=asked["non_commercial"])
        else:
            shared = rules.add_vectors(source, asked["language"], by=by)
        return Response(SharedResourceSerializer(shared).data, status=202)


class OneFetched(BaseAPI):
    permission_classes = [IsSiteAdministrator]
    serializer_class = SharedResourceSerializer

    def delete(self, request: Any, shared_id: int) -> Response:
        """Stop offering it. No file is deleted."""
        rules.withdraw(get_object_or_404(SharedResource, pk=shared_id), by=request.user)
        return Response(status=204)


class Benchmarks(BaseAPI):
    permission_classes = [IsSiteAdministrator]
    serializer_class = BenchmarksSerializer

    @extend_schema(responses={202: SharedResourceSerializer})
    def post(self, request: Any) -> Response:
        """Fetch the benchmarks and what models need, and import HyperLex as your study."""
        hyperlex, *_ = rules.get_benchmarks(by=request.user, **self.valid_data())
        return Response(SharedResourceSerializer(hyperlex).data, status=202)
