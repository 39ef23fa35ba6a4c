from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.api import StudyAPI
from models_app.jobs.api import JobSerializer
from models_app.models import Resource
from models_app.resources.uploads import add_resource, remove_resource
from models_app.training.options import file_key


class ResourceSerializer(serializers.ModelSerializer):
    file = serializers.FileField(write_only=True)
    key = serializers.SerializerMethodField(help_text="Names it in a request to train.")
    ready = serializers.BooleanField(source="is_ready", read_only=True)
    job = JobSerializer(read_only=True, allow_null=True)

    class Meta:
        model = Resource
        read_only_fields = ["name", "size", "pairs", "summary", "created_at"]
        fields = ["id", "key", "file", "role", "language", "ready", "job", *read_only_fields]

    def get_key(self, resource: Resource) -> str:
        return file_key(resource)


class Resources(StudyAPI):
    roles = TEAM
    serializer_class = ResourceSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(operation_id="resources_list", responses=ResourceSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The files that the study's team uploaded to train from."""
        return self.paged(self.access.study.resources.select_related("job"))

    @extend_schema(responses={201: ResourceSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Upload a file. One over a megabyte is `ready` once its `job` has checked it."""
        resource = add_resource(**self.valid_data(), by=self.member)
        return Response(ResourceSerializer(resource).data, status=201)


class OneResource(StudyAPI):
    roles = TEAM
    serializer_class = ResourceSerializer

    def get(self, request: Request, study_id: int, resource_id: int) -> Response:
        """An uploaded file, and whether it is ready."""
        return Response(ResourceSerializer(self._find(resource_id)).data)

    def delete(self, request: Request, study_id: int, resource_id: int) -> Response:
        """Remove the file."""
        remove_resource(self._find(resource_id), by=self.member)
        return Response(status=204)

    def _find(self, resource_id: int) -> Resource:
        return get_object_or_404(self.access.study.resources, pk=resource_id)
