from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import ANNOTATORS, TEAM
from annotation.api import BaseAPI, StudyAPI
from annotation.models import Event, Member, Role, SourcePair, Study
from annotation.people.work import work_waiting
from annotation.studies import corrections, rules
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.progress import edition_progress, study_progress


class StudySerializer(serializers.ModelSerializer):
    class Meta:
        model = Study
        fields = ["id", *rules.SETTINGS, "source_language", "is_sample", "created_at"]
        read_only_fields = ["is_sample"]


class SettingsSerializer(StudySerializer):
    class Meta(StudySerializer.Meta):
        read_only_fields = ["is_sample", "source_language"]


class StageSerializer(serializers.Serializer):
    name = serializers.CharField()
    done = serializers.IntegerField()
    total = serializers.IntegerField()
    people = serializers.IntegerField()
    people_missing = serializers.IntegerField()
    days_left = serializers.FloatField(allow_null=True)


class EditionSerializer(serializers.Serializer):
    language = serializers.CharField(source="edition.language", max_length=100)
    pairs = serializers.IntegerField(read_only=True)
    stages = StageSerializer(many=True, read_only=True)
    bottleneck = serializers.CharField(source="bottleneck.name", read_only=True, allow_null=True)
    expected_finish = serializers.DateTimeField(read_only=True, allow_null=True)


class SourcePairSerializer(serializers.ModelSerializer):
    class Meta:
        model = SourcePair
        read_only_fields = ["position", "random_split", "lexical_split"]
        fields = [*corrections.FIELDS, *read_only_fields]
        extra_kwargs = {
            word: {"required": True, "allow_blank": False} for word in ("word1", "word2")
        }


class NewPairsSerializer(serializers.Serializer):
    pairs = SourcePairSerializer(many=True, allow_empty=False)


class CorrectionSerializer(SourcePairSerializer):
    keep_translations = serializers.BooleanField(write_only=True, required=False)

    class Meta(SourcePairSerializer.Meta):
        fields = [*SourcePairSerializer.Meta.fields, "keep_translations"]


class EventSerializer(serializers.ModelSerializer):
    by = serializers.CharField(source="by.pseudonym")

    class Meta:
        model = Event
        fields = ["created_at", "by", "text"]


class WaitingSerializer(serializers.Serializer):
    study = serializers.IntegerField(source="study_id")
    language = serializers.CharField(source="edition.language")
    role = serializers.CharField()
    waiting = serializers.SerializerMethodField()

    def get_waiting(self, member: Member) -> int:
        return work_waiting(member)


def memberships(request: Request) -> QuerySet[Member]:
    return Member.objects.filter(user_id=request.user.pk or 0, active=True)


class Studies(BaseAPI):
    serializer_class = StudySerializer

    @extend_schema(operation_id="studies_list", responses=StudySerializer(many=True))
    def get(self, request: Request) -> Response:
        """The studies in which you have a role."""
        return self.paged(Study.objects.filter(pk__in=memberships(request).values("study")))

    @extend_schema(operation_id="studies_create", responses={201: StudySerializer})
    def post(self, request: Any) -> Response:
        """Start a study, which you manage."""
        rules.check_may_create_studies(request.user)
        manager = rules.create_study(by=request.user, **self.valid_data())
        return Response(StudySerializer(manager.study).data, status=201)


class Waiting(BaseAPI):
    serializer_class = WaitingSerializer

    @extend_schema(responses=WaitingSerializer(many=True))
    def get(self, request: Request) -> Response:
        """How many pairs wait for you in each of your roles."""
        return self.paged(memberships(request).filter(role__in=ANNOTATORS))


class StudyDetail(StudyAPI):
    roles, write_roles = (*TEAM, *ANNOTATORS), (Role.MANAGER,)
    serializer_class = SettingsSerializer

    @extend_schema(operation_id="studies_retrieve", tags=["studies"])
    def get(self, request: Request, **_: Any) -> Response:
        """The study's settings."""
        return Response(SettingsSerializer(self.access.study).data)

    @extend_schema(operation_id="studies_update", tags=["studies"])
    def patch(self, request: Request, **_: Any) -> Response:
        """Change the study's settings."""
        study = rules.change_settings(by=self.member, **self.valid_data(partial=True))
        return Response(SettingsSerializer(study).data)


class Editions(StudyAPI):
    roles, write_roles = TEAM, (Role.MANAGER,)
    serializer_class = EditionSerializer

    @extend_schema(responses=EditionSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """Each language with its progress."""
        return self.paged(study_progress(self.access.study))

    @extend_schema(responses={201: EditionSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Add a language."""
        edition = add_language(self.valid_data()["edition"]["language"], by=self.member)
        return Response(EditionSerializer(edition_progress(edition)).data, status=201)


class Pairs(StudyAPI):
    serializer_class = NewPairsSerializer

    @extend_schema(responses=SourcePairSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The source pairs."""
        return self.paged(self.access.study.pairs.all(), SourcePairSerializer)

    @extend_schema(responses={201: NewPairsSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Add source pairs."""
        pairs = [SourcePair(**fields) for fields in self.valid_data()["pairs"]]
        add_pairs(pairs, by=self.member)
        return Response(NewPairsSerializer({"pairs": pairs}).data, status=201)


class PairDetail(StudyAPI):
    serializer_class = CorrectionSerializer

    def patch(self, request: Request, position: int, **_: Any) -> Response:
        """Correct a source pair."""
        source = get_object_or_404(self.access.study.pairs, position=position)
        corrections.correct_pair(source, by=self.member, **self.valid_data(partial=True))
        return Response(SourcePairSerializer(source).data)


class Events(StudyAPI):
    serializer_class = EventSerializer

    @extend_schema(responses=EventSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The audit trail, newest first."""
        return self.paged(self.access.study.events.select_related("by"))
