from rest_framework import serializers

from lexcore.languages import MAX_TAG_LENGTH
from lexcore.morphemes.settings import METHODS
from lexcore.words import MAX_WORD_LENGTH
from models_app.aligners.export import TABLES, TYPES
from models_app.aligners.lookup import SHOWN
from models_app.aligners.verdicts import VERDICTS
from models_app.jobs.api import JobSerializer
from models_app.models import Aligner

_KEY = "A name in the catalogue, or the key of an upload, such as file:3."
_AFFIXES = "built-in (the default), catalogue, or the key of an upload."


def _words(**options: object) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)  # type: ignore[arg-type]


class AlignerSerializer(serializers.ModelSerializer):
    job = JobSerializer(read_only=True)

    class Meta:
        model = Aligner
        fields = read_only_fields = [
            *("id", "name", "language", "method", "settings", "recipe", "sizes", "job"),
            *("created_at", "ready_at"),
        ]


class AlignerRequestSerializer(serializers.Serializer):
    language = serializers.CharField(
        max_length=MAX_TAG_LENGTH, help_text="To align with the study's source language."
    )
    source_corpus = serializers.CharField(help_text=_KEY)
    target_corpus = serializers.CharField(help_text=_KEY)
    dictionaries = _words(max_length=20, help_text=_KEY)
    source_affixes = serializers.CharField(required=False, help_text=_AFFIXES)
    target_affixes = serializers.CharField(required=False, help_text=_AFFIXES)
    name = serializers.CharField(max_length=200, required=False)
    method = serializers.ChoiceField(METHODS["morphemes"], required=False)
    settings = serializers.DictField(required=False, help_text="association, similarity, window")
    use_corrections = serializers.BooleanField(default=True)


class LexiconQuerySerializer(serializers.Serializer):
    source = serializers.CharField(default="", help_text="The language to start from.")  # type: ignore[assignment]
    q = serializers.CharField(default="", max_length=MAX_WORD_LENGTH)


class MorphemeQuerySerializer(LexiconQuerySerializer):
    show = serializers.ChoiceField(SHOWN, default="all")


class AlignerExportSerializer(serializers.Serializer):
    source = serializers.CharField(default="")  # type: ignore[assignment]
    table = serializers.ChoiceField(list(TABLES), default="morphemes")
    type = serializers.ChoiceField(list(TYPES), default="csv")


class RankedWordSerializer(serializers.Serializer):
    text = serializers.CharField()
    score = serializers.FloatField(allow_null=True)


class MorphemeTranslationSerializer(RankedWordSerializer):
    rank = serializers.IntegerField(allow_null=True, help_text="Null if only people proposed it.")
    verdict = serializers.CharField()
    words = serializers.ListField(child=_words(), help_text="Pairs that the dictionary links.")
    lexemes = serializers.ListField(child=_words(), help_text="Pairs that the dictionary links.")
    contexts = _words(help_text="Target words that both occur with.")


class CountedWordSerializer(serializers.Serializer):
    word = serializers.CharField()
    count = serializers.IntegerField(help_text="Occurrences in the corpus.")


class MorphemeSerializer(serializers.Serializer):
    morpheme = serializers.CharField()
    is_sure = serializers.BooleanField(help_text="False if words merely begin or end with it.")
    word_count = serializers.IntegerField()
    words = CountedWordSerializer(many=True)
    translations = MorphemeTranslationSerializer(many=True)


class CompositionSerializer(serializers.Serializer):
    parts = _words()
    translated = _words()
    word = serializers.CharField()
    attested = serializers.BooleanField(help_text="Whether the corpus or the entry has it.")


class WordLookupSerializer(CountedWordSerializer):
    compositions = CompositionSerializer(many=True)
    listed = _words(help_text="Its translations in the dictionary.")
    ranked = RankedWordSerializer(many=True, help_text="For a corpus word that is not listed.")


class VerdictSerializer(serializers.Serializer):
    morpheme = serializers.CharField(max_length=MAX_WORD_LENGTH)
    translation = serializers.CharField(max_length=MAX_WORD_LENGTH)
    verdict = serializers.ChoiceField(list(VERDICTS))


class WordSplitSerializer(serializers.Serializer):
    word = serializers.CharField(max_length=MAX_WORD_LENGTH)
    parts = serializers.CharField(
        max_length=2 * MAX_WORD_LENGTH,
        allow_blank=True,
        allow_null=True,
        help_text="Such as xeno- + graft. Blank keeps the word whole; null undoes a correction.",
    )
    count = serializers.IntegerField(read_only=True)
    corrected = serializers.BooleanField(read_only=True)


class SplitsFileSerializer(serializers.Serializer):
    file = serializers.FileField(write_only=True)
    changed = serializers.IntegerField(read_only=True)
