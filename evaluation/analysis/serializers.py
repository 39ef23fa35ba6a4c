from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from evaluation.analysis.inspection import BREAKDOWNS
from evaluation.leaderboard.figures import figure_of, shown
from evaluation.leaderboard.serializers import (
    ColumnSerializer,
    ScoreSerializer,
    maybe_interval,
    maybe_number,
)
from evaluation.models import Entry, Result
from evaluation.provenance import provenance


class ProvenanceSerializer(serializers.Serializer):
    kind = serializers.CharField()
    settings = serializers.DictField()
    seed = serializers.IntegerField(allow_null=True)
    software = serializers.CharField(help_text="The version that trained it.")


class EntrySerializer(serializers.ModelSerializer):
    made_by = serializers.SerializerMethodField()

    class Meta:
        model = Entry
        fields = ["id", "name", "description", "model", "split", "badges", "made_by", "created_at"]

    @extend_schema_field(ProvenanceSerializer)
    def get_made_by(self, entry: Entry) -> dict[str, Any]:
        return provenance(entry)._asdict()


class ResultSerializer(serializers.ModelSerializer):
    """Needs `digits` in its context."""

    column = ColumnSerializer()
    score = serializers.SerializerMethodField()

    class Meta:
        model = Result
        fields = ["id", "entry", "column", "score", "software", "created_at"]

    @extend_schema_field(ScoreSerializer)
    def get_score(self, result: Result) -> dict[str, Any]:
        return ScoreSerializer(shown(figure_of(result), self.context["digits"])).data


class EntryResultsSerializer(serializers.Serializer):
    entry = EntrySerializer()
    results = ResultSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField(), required=False)


class BreakdownQuery(serializers.Serializer):
    by = serializers.ChoiceField(list(BREAKDOWNS), default="pos")


class GroupSerializer(serializers.Serializer):
    label = serializers.CharField()  # type: ignore[assignment]
    pairs = serializers.IntegerField()
    coverage = serializers.FloatField()
    value = maybe_number()
    interval = maybe_interval()
    people = serializers.FloatField(help_text="Their mean score.")
    model = serializers.FloatField(help_text="Its mean score, on the people's scale.")


class JudgedPairSerializer(serializers.Serializer):
    word1 = serializers.CharField(source="pair.word1")
    lang1 = serializers.CharField(source="pair.lang1")
    word2 = serializers.CharField(source="pair.word2")
    lang2 = serializers.CharField(source="pair.lang2")
    people = serializers.FloatField()


class MissSerializer(JudgedPairSerializer):
    model = serializers.FloatField(help_text="On the people's scale.")


class DisagreementSerializer(JudgedPairSerializer):
    first = serializers.FloatField()
    second = serializers.FloatField()


class InspectionSerializer(serializers.Serializer):
    result = ResultSerializer()
    hidden_pairs = serializers.IntegerField(help_text="Left out of all that follows.")
    breakdown = GroupSerializer(many=True)
    too_high = MissSerializer(many=True)
    too_low = MissSerializer(many=True)


class ComparisonSerializer(serializers.Serializer):
    first = ResultSerializer()
    second = ResultSerializer()
    difference = maybe_number("The first minus the second.")
    interval = maybe_interval()
    p_value = maybe_number("Of this one paired test, uncorrected.")
    first_closer = DisagreementSerializer(many=True)
    second_closer = DisagreementSerializer(many=True)
