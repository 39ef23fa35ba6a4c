from typing import Any

from rest_framework import serializers

from annotation.models import Translation
from annotation.models.translation import MAX_TEXT_LENGTH
from annotation.settling import UNTRANSLATABLE
from annotation.translation.checks import describe
from annotation.translation.forms import MAX_NUMBER
from annotation.translation.queue import BATCH
from lexcore.words import MAX_WORD_LENGTH, WordPair

MAX_BATCH = 5000


def number(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=MAX_NUMBER, **options)


class WordsInSerializer(serializers.Serializer):
    """Gives `pair_id` and `words`, as the rules take them."""

    pair = number(source="pair_id")
    word1 = serializers.CharField(max_length=MAX_WORD_LENGTH, allow_blank=True, default="")
    word2 = serializers.CharField(max_length=MAX_WORD_LENGTH, allow_blank=True, default="")
    untranslatable = serializers.BooleanField(default=False)
    seconds = serializers.FloatField(min_value=0, default=0, help_text="Active time spent.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        words = WordPair(fields.pop("word1"), fields.pop("word2"))
        if fields.pop("untranslatable") != (words == UNTRANSLATABLE):
            raise serializers.ValidationError("Give either both words or `untranslatable`.")
        return fields | {"words": words}


class AnswerInSerializer(WordsInSerializer):
    no_single_word = serializers.BooleanField(
        default=False, help_text="Must be true for an answer of several words."
    )
    note = serializers.CharField(max_length=MAX_TEXT_LENGTH, allow_blank=True, default="")
    source_version = number(required=False, help_text="Of the pair as you were given it.")
    token = serializers.CharField(
        max_length=64, required=False, help_text="Any text that is the same in each retry."
    )
    answered_at = serializers.DateTimeField(
        required=False, help_text="Of two answers to a pair, the later one stands."
    )


class OwnRequestSerializer(serializers.Serializer):
    translator = serializers.CharField(
        required=False, help_text="Your pseudonym. With it, no other account can send this."
    )


class AnswersInSerializer(OwnRequestSerializer):
    answers = serializers.ListField(child=AnswerInSerializer(), min_length=1, max_length=MAX_BATCH)


class HoldSerializer(OwnRequestSerializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_BATCH, default=BATCH)


class TranslationSerializer(serializers.ModelSerializer):
    checks = serializers.SerializerMethodField()

    class Meta:
        model = Translation
        fields = read_only_fields = [
            *("pair", "word1", "word2", "untranslatable", "no_single_word", "note"),
            *("checks", "checks_dismissed", "current", "late", "source_version", "created_at"),
        ]

    def get_checks(self, row: Translation) -> list[str]:
        return describe(row.checks)


class SignedTranslationSerializer(TranslationSerializer):
    translator: Any = serializers.StringRelatedField()

    class Meta(TranslationSerializer.Meta):
        fields = ["translator", *TranslationSerializer.Meta.fields]


class StoredAnswersSerializer(serializers.Serializer):
    answers = TranslationSerializer(many=True)


class TranslationTaskSerializer(serializers.Serializer):
    pair = serializers.IntegerField()
    position = serializers.IntegerField()
    source_version = serializers.IntegerField()
    source1 = serializers.CharField()
    source2 = serializers.CharField()
    pos = serializers.CharField()
    source_score = serializers.FloatField(allow_null=True)
    earlier1 = serializers.ListField(child=serializers.CharField())
    earlier2 = serializers.ListField(child=serializers.CharField())


class DoubtedAnswerSerializer(serializers.Serializer):
    task = TranslationTaskSerializer()
    answer = TranslationSerializer()


class TranslationQueueSerializer(serializers.Serializer):
    pairs = TranslationTaskSerializer(many=True)
    doubts = DoubtedAnswerSerializer(many=True, help_text="Your latest answers that fail a check.")
    done = serializers.IntegerField()
    waiting = serializers.IntegerField(help_text="Open to you, these pairs included.")
    held_by_others = serializers.IntegerField(help_text="They may come back to the pool.")
    now = serializers.DateTimeField()
