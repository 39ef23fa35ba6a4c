from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.api import ResultsAPI, StudyAPI
from evaluation.leaderboard.standings import board_columns
from evaluation.models import Part
from evaluation.morphemes.changes import Comparison, compare_extensions
from evaluation.morphemes.gold import add_gold_list, remove_gold_list
from evaluation.morphemes.serializers import (
    ExtensionSerializer,
    GoldListSerializer,
    GoldStandingsSerializer,
)
from evaluation.morphemes.standings import export_standings
from lexcore.errors import InputError
from lexcore.tables import Upload
from models_app.aligners.extending import request_extension


class GoldLists(ResultsAPI):
    serializer_class = GoldListSerializer

    @extend_schema(operation_id="gold_lists_list", responses=GoldListSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The lists on which aligners are scored."""
        return self.paged(self.access.study.gold_lists.defer("pairs"))

    @extend_schema(responses={201: GoldListSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Add a gold list, and queue the scoring of each aligner of its languages."""
        member, fields = self.access.member(TEAM), self.valid_data()
        if file := fields.get("file"):
            fields["file"] = Upload(file.name, file.read())
        return Response(self.get_serializer(add_gold_list(**fields, by=member)).data, status=201)


class OneGoldList(ResultsAPI):
    serializer_class = GoldStandingsSerializer

    def get(self, request: Request, study_id: int, gold_id: int) -> Response:
        """The leaderboard on this list."""
        gold = get_object_or_404(self.access.study.gold_lists, pk=gold_id)
        return Response(self.get_serializer(gold).data)

    def delete(self, request: Request, study_id: int, gold_id: int) -> Response:
        """Remove the list and the scores on it."""
        member = self.access.member(TEAM)
        remove_gold_list(get_object_or_404(member.study.gold_lists, pk=gold_id), by=member)
        return Response(status=204)


class GoldTable(ResultsAPI):
    @extend_schema(responses={(200, "*/*"): bytes})
    def get(self, request: Request, study_id: int, gold_id: int, extension: str) -> FileResponse:
        """The leaderboard as tex, md, csv or xlsx."""
        gold = get_object_or_404(self.access.study.gold_lists, pk=gold_id)
        return export_standings(gold, extension)


class Extensions(StudyAPI):
    roles = TEAM
    serializer_class = ExtensionSerializer

    @extend_schema(responses=ExtensionSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """Each CLEAR model with an extended dictionary, and its change in ρ and coverage."""
        columns = board_columns(self.access.study, Part.ALL)
        return self.paged(compare_extensions(self.access, columns))

    @extend_schema(responses={201: ExtensionSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Train a CLEAR model again, with its dictionary extended by an aligner."""
        study, ids = self.access.study, self.valid_data()["extension"]
        base = study.trained_models.filter(pk=ids["base_id"]).first()
        aligner = study.aligners.filter(pk=ids["aligner_id"]).first()
        if not (base and aligner):
            raise InputError("The study has no such model, or no such aligner.")
        extension = request_extension(base, aligner, by=self.member)
        return Response(self.get_serializer(Comparison(extension, [])).data, status=201)
