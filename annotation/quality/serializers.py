from typing import Any

from rest_framework import serializers

from annotation.adjudication.sending_back import DOUBTS
from annotation.adjudication.serializers import DisputedPairSerializer
from annotation.models.translation import MAX_TEXT_LENGTH
from annotation.quality.exclusion import MAX_REASON_LENGTH
from annotation.quality.forms import DEFAULT_TARGET
from annotation.quality.translations import SHOWN
from annotation.translation.serializers import MAX_BATCH, number


def figure(**options: Any) -> serializers.FloatField:
    return serializers.FloatField(allow_null=True, **options)


class AgreementFigureSerializer(serializers.Serializer):
    value = figure()
    interval = serializers.ListField(
        child=serializers.FloatField(), allow_null=True, help_text="95%: low and high."
    )


class AgreementFiguresSerializer(serializers.Serializer):
    raters = serializers.IntegerField()
    pairs = serializers.IntegerField()
    ratings = serializers.IntegerField()
    pairwise = AgreementFigureSerializer()
    mean = AgreementFigureSerializer()
    alpha = AgreementFigureSerializer()


class AgreementRoundSerializer(AgreementFiguresSerializer):
    with_rest = serializers.DictField(child=figure(), help_text="By pseudonym.")


class ReliabilitySerializer(serializers.Serializer):
    halves = serializers.FloatField()
    single = serializers.FloatField()
    value = serializers.FloatField()
    raters = serializers.FloatField()
    ceiling = serializers.FloatField()
    interval = serializers.ListField(child=serializers.FloatField(), allow_null=True)
    ceiling_interval = serializers.ListField(child=serializers.FloatField(), allow_null=True)


class OutlookSerializer(serializers.Serializer):
    needed = serializers.IntegerField(help_text="Ratings a pair for the target.")
    more = serializers.IntegerField()


class TranslationAgreementSerializer(serializers.Serializer):
    compared = serializers.IntegerField()
    agreed = serializers.IntegerField()
    pairs = serializers.FloatField()
    words = serializers.FloatField()


class EditionAgreementSerializer(serializers.Serializer):
    independent = AgreementRoundSerializer()
    reviewed = AgreementRoundSerializer(allow_null=True)
    reliability = ReliabilitySerializer(allow_null=True)
    outlook = OutlookSerializer(allow_null=True)
    translation = TranslationAgreementSerializer(allow_null=True)
    histogram = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Pairs in each band of one point, before any review.",
    )


class TargetSerializer(serializers.Serializer):
    target = serializers.FloatField(min_value=0.5, max_value=0.999, default=DEFAULT_TARGET)


class RaterCoupleSerializer(serializers.Serializer):
    rater = serializers.CharField()
    other = serializers.CharField()
    rho = figure()
    pairs = serializers.IntegerField()


class ScoreRunSerializer(serializers.Serializer):
    length = serializers.IntegerField()
    score = serializers.IntegerField()


class RaterReportSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="rater.pk")
    pseudonym = serializers.CharField(source="rater.pseudonym")
    excluded = serializers.BooleanField(source="rater.excluded")
    exclusion_reason = serializers.CharField(source="rater.exclusion_reason")
    ratings = serializers.IntegerField()
    unknown = serializers.IntegerField()
    with_rest = figure(source="with_rest.rho")
    shared_pairs = serializers.IntegerField(source="with_rest.pairs")
    repeats = serializers.IntegerField()
    repeats_close = serializers.IntegerField(help_text="Within one point of the first score.")
    checks = serializers.IntegerField()
    checks_right = serializers.IntegerField()
    median_seconds = figure()
    run = ScoreRunSerializer(allow_null=True)
    flags = serializers.ListField(child=serializers.CharField())


class ExclusionPreviewSerializer(serializers.Serializer):
    before = AgreementFiguresSerializer()
    after = AgreementFiguresSerializer()
    lost = serializers.ListField(
        child=serializers.IntegerField(), help_text="Pairs that fall under the minimum."
    )
    gained = serializers.ListField(
        child=serializers.IntegerField(), help_text="Pairs that reach the minimum."
    )
    kept = serializers.IntegerField()
    changed = serializers.IntegerField()
    mean_change = figure()
    largest_change = figure()
    rho = figure(help_text="Between the kept pairs' scores before and after.")


class ExclusionSerializer(serializers.Serializer):
    reason = serializers.CharField(max_length=MAX_REASON_LENGTH)


class ListingQuerySerializer(serializers.Serializer):
    show = serializers.ChoiceField(list(SHOWN), default="all")
    q = serializers.CharField(
        default="", allow_blank=True, help_text="Words, or a pair's position."
    )
    limit = serializers.FloatField(
        min_value=0, max_value=10, default=None, help_text="For suspect pairs."
    )


class ShiftSerializer(serializers.Serializer):
    source_score = serializers.FloatField()
    mean = serializers.FloatField()
    ratings = serializers.IntegerField()


class ListedPairSerializer(DisputedPairSerializer):
    checks = serializers.ListField(
        child=serializers.CharField(), help_text="Filled with show=checks."
    )
    shift = ShiftSerializer(allow_null=True, help_text="Filled with show=suspect.")

    class Meta(DisputedPairSerializer.Meta):
        fields = [*DisputedPairSerializer.Meta.fields, "checks", "shift"]


class PairEventSerializer(serializers.Serializer):
    at = serializers.DateTimeField()
    by = serializers.CharField(allow_null=True)
    what = serializers.CharField()
    text = serializers.CharField()
    word1 = serializers.CharField(allow_null=True)
    word2 = serializers.CharField(allow_null=True)


class ChosenPairsSerializer(serializers.Serializer):
    pairs = serializers.ListField(child=number(), min_length=1, max_length=MAX_BATCH)


class SendBackSerializer(ChosenPairsSerializer):
    reason = serializers.CharField(max_length=MAX_TEXT_LENGTH, allow_blank=True, default="")


class AcceptSerializer(ChosenPairsSerializer):
    doubt = serializers.ChoiceField(list(DOUBTS))


class PairsChangedSerializer(serializers.Serializer):
    changed = serializers.IntegerField()
