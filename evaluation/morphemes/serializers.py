from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from evaluation.models import GoldList
from evaluation.morphemes.standings import standings
from models_app.jobs.api import JobSerializer


class GoldListSerializer(serializers.ModelSerializer):
    file = serializers.FileField(write_only=True, required=False)
    name = serializers.CharField(max_length=200, required=False)

    class Meta:
        model = GoldList
        read_only_fields = ["task", "created_at"]
        fields = ["id", "name", "language", "origin", "file", *read_only_fields]


class AlignmentScoresSerializer(serializers.Serializer):
    n = serializers.IntegerField()
    p1 = serializers.FloatField(allow_null=True)
    p5 = serializers.FloatField(allow_null=True)
    p10 = serializers.FloatField(allow_null=True)
    acc = serializers.FloatField(allow_null=True)
    map = serializers.FloatField(allow_null=True)


class AlignmentStandingSerializer(AlignmentScoresSerializer):
    source = serializers.CharField()  # type: ignore[assignment]
    target = serializers.CharField()
    aligner = serializers.CharField()
    method = serializers.CharField()
    coverage = serializers.FloatField(help_text="The share of items that got a candidate.")
    differently_spelled = AlignmentScoresSerializer()
    software = serializers.CharField()


class GoldStandingsSerializer(GoldListSerializer):
    rows = serializers.SerializerMethodField()
    complete = serializers.SerializerMethodField(help_text="Whether each aligner has been scored.")

    class Meta(GoldListSerializer.Meta):
        fields = [*GoldListSerializer.Meta.fields, "complete", "rows"]

    @extend_schema_field(AlignmentStandingSerializer(many=True))
    def get_rows(self, gold: GoldList) -> list[dict]:
        return standings(gold)

    def get_complete(self, gold: GoldList) -> bool:
        return not gold.results.filter(software="").exists()


class DictionaryChangeSerializer(serializers.Serializer):
    column = serializers.CharField()
    value = serializers.FloatField(allow_null=True)
    value_change = serializers.FloatField(allow_null=True)
    interval = serializers.ListField(child=serializers.FloatField(), help_text="Of the change.")
    coverage = serializers.FloatField()
    coverage_change = serializers.FloatField()


class ExtensionSerializer(serializers.Serializer):
    base = serializers.IntegerField(source="extension.base_id", help_text="A CLEAR model's id.")
    aligner = serializers.IntegerField(source="extension.aligner_id")
    model = serializers.IntegerField(source="extension.model_id", read_only=True)
    job = JobSerializer(source="extension.model.job", read_only=True)
    changes = DictionaryChangeSerializer(many=True, read_only=True)
