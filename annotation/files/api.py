from collections.abc import Collection
from typing import Any

from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.api import BaseAPI, ResultsAPI, StudyAPI
from annotation.files import downloads, exports, serializers
from annotation.files.archive.unpacking import import_study
from annotation.files.imports.pairs import pairs_importer
from annotation.files.imports.plan import RATER_COLUMN, Importer
from annotation.files.imports.preview import preview_import
from annotation.files.imports.ratings import ratings_importer
from annotation.files.imports.translations import sheet_importer, translations_importer
from annotation.files.outsiders import erase_outsider, invite_to_carry_on, outsiders
from annotation.models import Role
from annotation.people.serializers import InvitationSerializer
from annotation.studies.rules import check_may_create_studies
from lexcore.tables import FORMATS, ReadOptions


class ImportAPI(StudyAPI):
    parser_classes = [MultiPartParser]

    def importer(self, **choices: Any) -> Importer:
        raise NotImplementedError

    @extend_schema(responses=serializers.ImportResultSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        data = self.valid_data()
        file, only_preview = data.pop("file"), data.pop("preview")
        stated = [entry.split("=", 1) for entry in data.pop("columns")]
        options = ReadOptions(
            data.pop("encoding"),
            {role: column for role, column in stated if role != RATER_COLUMN},
            data.pop("has_header"),
            [column for role, column in stated if role == RATER_COLUMN],
        )
        preview = preview_import(file, options, self.importer(**data))
        summary = preview.plan.summary if only_preview and preview.plan else [preview.carry_out()]
        result = vars(preview) | {"imported": not only_preview, "summary": summary}
        return Response(serializers.ImportResultSerializer(result).data)


class PairsImport(ImportAPI):
    """Add the source pairs of a file, all or nothing."""

    serializer_class = serializers.PairsImportSerializer

    def importer(self, **choices: Any) -> Importer:
        return pairs_importer(by=self.member, **choices)


class TranslationsImport(ImportAPI):
    """Import final translations, or one translator's answers."""

    serializer_class = serializers.TranslationsImportSerializer

    def importer(self, **choices: Any) -> Importer:
        return translations_importer(self.edition, by=self.member, **choices)


class RatingsImport(ImportAPI):
    """Import ratings: one column a rater (the role `rater_column`), or one row a rating."""

    serializer_class = serializers.RatingsImportSerializer

    def importer(self, **choices: Any) -> Importer:
        return ratings_importer(self.edition, by=self.member, **choices)


class SheetImport(ImportAPI):
    """Hand in your filled sheet."""

    roles = (Role.TRANSLATOR,)
    serializer_class = serializers.ImportSerializer

    def importer(self, **choices: Any) -> Importer:
        return sheet_importer(self.edition, by=self.member)


class StudyImport(BaseAPI):
    """Make a new study, which you manage, from an archive."""

    parser_classes = [MultiPartParser]
    serializer_class = serializers.ArchiveSerializer

    @extend_schema(responses={201: serializers.ArchiveSerializer})
    def post(self, request: Any) -> Response:
        check_may_create_studies(request.user)
        study = import_study(self.valid_data()["file"], by=request.user)
        return Response(self.get_serializer(study).data, status=201)


class ImportedPerson(StudyAPI):
    serializer_class = InvitationSerializer

    @extend_schema(request=None, responses={201: InvitationSerializer})
    def post(self, request: Request, study_id: int, member_id: int) -> Response:
        """Invite someone with no account to carry on their imported work."""
        member = get_object_or_404(outsiders(self.access.study), pk=member_id)
        return Response(self.get_serializer(invite_to_carry_on(member, by=self.member)).data, 201)

    def delete(self, request: Request, study_id: int, member_id: int) -> Response:
        """Erase the name under which their work was imported."""
        erase_outsider(
            get_object_or_404(outsiders(self.access.study), pk=member_id), by=self.member
        )
        return Response(status=204)


class Download(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """The address names the format, so no `Accept` header is a reason to refuse."""
        return super().perform_content_negotiation(request, force=True)


def _file_schema(name: str, **choices: Collection[str]) -> Any:
    parameters = [
        OpenApiParameter(parameter, location=OpenApiParameter.PATH, enum=list(values))
        for parameter, values in choices.items()
    ]
    responses = {(200, "*/*"): OpenApiTypes.BINARY}
    return extend_schema(operation_id=name, parameters=parameters, responses=responses)


class DatasetFile(Download, ResultsAPI):
    """A data set; `txt` is the published HyperLex layout."""

    @_file_schema("dataset_download", extension=FORMATS)
    def get(self, request: Request, study_id: int, **file: Any) -> FileResponse:
        return downloads.dataset_file(self.access, **file)


class ReleasedRatingsFile(Download, ResultsAPI):
    """The single ratings behind a release."""

    @_file_schema(
        "released_ratings_download",
        layout=exports.RATING_LAYOUTS,
        extension=downloads.TABLE_FORMATS,
    )
    def get(self, request: Request, study_id: int, **file: Any) -> FileResponse:
        return downloads.released_ratings_file(self.access, **file)


class PairsFile(Download, StudyAPI):
    """The source pairs."""

    @_file_schema("pairs_download", extension=downloads.TABLE_FORMATS)
    def get(self, request: Request, study_id: int, extension: str) -> FileResponse:
        return downloads.pairs_file(self.access.study, extension)


class EditionFile(Download, StudyAPI):
    """A language's translations or ratings as they are now."""

    @_file_schema(
        "edition_download", table=exports.EDITION_TABLES, extension=downloads.TABLE_FORMATS
    )
    def get(self, request: Request, table: str, extension: str, **kwargs: Any) -> FileResponse:
        return downloads.edition_file(self.edition, table, extension)


class ArchiveFile(Download, StudyAPI):
    """The whole study, for another installation to import."""

    @_file_schema("archive_download")
    def get(self, request: Request, study_id: int) -> FileResponse:
        return downloads.archive_file(self.access.study)


class SheetFile(Download, StudyAPI):
    """A sheet of your next pairs, which are then kept for you."""

    roles = (Role.TRANSLATOR,)
    serializer_class = serializers.SheetSerializer

    @_file_schema("sheet_download")
    def post(self, request: Request, **kwargs: Any) -> FileResponse:
        return downloads.sheet_file(self.member, **self.valid_data())
