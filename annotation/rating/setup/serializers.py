from rest_framework import serializers

from annotation.models import Edition, Instructions, Member, Probe, ProblemReport, Validation
from annotation.rating.probes import WRITTEN_KINDS
from annotation.rating.setup.forms import PROBE_FIELDS, TEXTS
from annotation.rating.sharing import SETTINGS
from annotation.rating.validation import LARGEST_SAMPLE, USUAL_SAMPLE


class RatingSetupSerializer(serializers.ModelSerializer):
    class Meta:
        model = Edition
        fields = SETTINGS


class InstructionsSerializer(serializers.ModelSerializer):
    pos = serializers.CharField(default="", allow_blank=True, help_text="Empty for all pairs.")

    class Meta:
        model = Instructions
        fields = ["pos", *TEXTS]


class ProbeSerializer(serializers.ModelSerializer):
    kind = serializers.ChoiceField(WRITTEN_KINDS)
    answers = serializers.IntegerField(read_only=True)
    right = serializers.IntegerField(read_only=True)

    class Meta:
        model = Probe
        fields = ["id", *PROBE_FIELDS, "answers", "right"]


class ProbeFileSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(WRITTEN_KINDS)
    file = serializers.FileField()
    tolerance = serializers.FloatField(default=1, min_value=0, max_value=10)


class ProbesAddedSerializer(serializers.Serializer):
    added = serializers.IntegerField()


class QualificationSerializer(serializers.Serializer):
    rater_id = serializers.IntegerField(read_only=True)
    pseudonym = serializers.CharField(source="rater.pseudonym", read_only=True)
    right = serializers.IntegerField(read_only=True)
    asked = serializers.IntegerField(read_only=True)
    admitted = serializers.BooleanField(read_only=True)


class ReviewDistanceSerializer(serializers.Serializer):
    distance = serializers.FloatField(
        required=False, min_value=0.01, max_value=10, help_text="Default: a quarter of the scale."
    )


class ReviewProgressSerializer(serializers.Serializer):
    waiting = serializers.IntegerField()
    given = serializers.IntegerField()
    changed = serializers.IntegerField()
    far = serializers.IntegerField(help_text="How many more reviews this distance would ask for.")


class ReportedProblemSerializer(serializers.ModelSerializer):
    rater = serializers.CharField(source="rater.pseudonym")
    word1 = serializers.CharField(source="subject.word1")
    word2 = serializers.CharField(source="subject.word2")

    class Meta:
        model = ProblemReport
        fields = ["id", "rater", "word1", "word2", "text", "created_at"]


class ValidatorsSerializer(serializers.Serializer):
    raters = serializers.ListField(
        child=serializers.IntegerField(), max_length=1000, help_text="Ids of members."
    )
    exclusive = serializers.BooleanField(default=False, help_text="They get no other pairs.")

    def validate_raters(self, ids: list[int]) -> list[Member]:
        members = self.context["view"].member.study.members.in_bulk()
        if not members.keys() >= set(ids):
            raise serializers.ValidationError("Not all of these are members of the study.")
        return [members[pk] for pk in set(ids)]


class NewValidationSerializer(ValidatorsSerializer):
    size = serializers.IntegerField(default=USUAL_SAMPLE, min_value=3, max_value=LARGEST_SAMPLE)


class ValidationSerializer(serializers.ModelSerializer):
    class Meta:
        model = Validation
        fields = ["id", "dataset", "raters", "exclusive", "created_at"]


class ValidatorResultSerializer(serializers.Serializer):
    pseudonym = serializers.CharField()
    pairs = serializers.IntegerField()
    rho = serializers.FloatField(allow_null=True)


class ValidationResultSerializer(serializers.Serializer):
    size = serializers.IntegerField()
    raters = ValidatorResultSerializer(many=True)
    average_rho = serializers.FloatField(allow_null=True)
    rho_of_mean = serializers.FloatField(allow_null=True)
    interval = serializers.ListField(child=serializers.FloatField(), allow_null=True)
