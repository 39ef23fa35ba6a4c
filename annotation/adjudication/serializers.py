from typing import Any

from rest_framework import serializers

from annotation.adjudication.case import Hint
from annotation.models import Comment, Decision, EditionPair, ProblemReport
from annotation.translation.serializers import (
    MAX_BATCH,
    SignedTranslationSerializer,
    WordsInSerializer,
    number,
)


class TranslatedPairSerializer(serializers.ModelSerializer):
    position = serializers.IntegerField(source="source.position")
    source1 = serializers.CharField(source="source.word1")
    source2 = serializers.CharField(source="source.word2")
    pos = serializers.CharField(source="source.pos")
    state = serializers.CharField(help_text=", ".join(EditionPair.State.values))

    class Meta:
        model = EditionPair
        fields = ["id", "position", "source1", "source2", "pos", "state", "word1", "word2"]
        fields += ["revision"]


class DisputedPairSerializer(TranslatedPairSerializer):
    answers = SignedTranslationSerializer(many=True)

    class Meta(TranslatedPairSerializer.Meta):
        fields = [*TranslatedPairSerializer.Meta.fields, "answers"]


class RulingSerializer(WordsInSerializer):
    revision = number(required=False, help_text="Refuses the decision if the pair has changed.")
    dismiss_checks = serializers.BooleanField(default=False)


class RulingsSerializer(serializers.Serializer):
    decisions = serializers.ListField(child=RulingSerializer(), min_length=1, max_length=MAX_BATCH)


class DecisionSerializer(serializers.ModelSerializer):
    by: Any = serializers.StringRelatedField(allow_null=True)
    kind = serializers.CharField(help_text=", ".join(Decision.Kind.values))

    class Meta:
        model = Decision
        fields = ["pair", "word1", "word2", "wording", "kind", "by", "created_at"]


class StoredDecisionsSerializer(serializers.Serializer):
    decisions = DecisionSerializer(many=True)


class CommentSerializer(serializers.ModelSerializer):
    by: Any = serializers.StringRelatedField()

    class Meta:
        model = Comment
        fields = ["by", "text", "created_at"]
        read_only_fields = ["created_at"]


class PairReportSerializer(serializers.ModelSerializer):
    class Meta:
        model = ProblemReport
        fields = ["text", "wording", "resolved", "created_at"]


class DiscussedAnswerSerializer(SignedTranslationSerializer):
    class Meta(SignedTranslationSerializer.Meta):
        fields = ["translator", "word1", "word2", "untranslatable"]


class DiscussionSerializer(serializers.Serializer):
    answers = DiscussedAnswerSerializer(many=True)
    comments = CommentSerializer(many=True)


class AdjudicationChoiceSerializer(serializers.Serializer):
    word1 = serializers.CharField(source="words.word1")
    word2 = serializers.CharField(source="words.word2")
    checks = serializers.ListField(child=serializers.CharField())


class WordSuggestionSerializer(serializers.Serializer):
    word = serializers.CharField()
    origin = serializers.CharField()
    reason = serializers.CharField()


class WordHintSerializer(serializers.Serializer):
    source_word = serializers.CharField()
    settled_as = serializers.SerializerMethodField()
    suggestions = WordSuggestionSerializer(many=True)

    def get_settled_as(self, hint: Hint) -> dict[str, int]:
        return dict(hint.settled_as)


class CaseSerializer(serializers.Serializer):
    pair = TranslatedPairSerializer()
    source_score = serializers.FloatField(allow_null=True)
    answers = SignedTranslationSerializer(many=True)
    choices = AdjudicationChoiceSerializer(many=True)
    hints = WordHintSerializer(many=True)
    reports = PairReportSerializer(many=True)
    comments = CommentSerializer(many=True)


class ProposalSerializer(serializers.Serializer):
    """A decision, ready to be posted."""

    pair = serializers.IntegerField(source="pair.pk")
    revision = serializers.IntegerField(source="pair.revision")
    word1 = serializers.CharField(source="words.word1")
    word2 = serializers.CharField(source="words.word2")
    untranslatable = serializers.BooleanField()
    checks = serializers.ListField(child=serializers.CharField())
