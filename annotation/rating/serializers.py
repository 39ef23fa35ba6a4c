"""What a rater sends to the API and gets from it."""

from rest_framework import serializers

from annotation.rating.queue import Stage

LAST_CLOCK = 2**52


class StartSerializer(serializers.Serializer):
    consent = serializers.CharField(
        default="", allow_blank=True, help_text="The consent text that you agree to, if any."
    )


class SectionSerializer(serializers.Serializer):
    language = serializers.CharField()
    text = serializers.CharField()


class GuidelinesSerializer(serializers.Serializer):
    sections = SectionSerializer(many=True)
    consent = serializers.CharField()
    begun = serializers.BooleanField()


class HandRequestSerializer(serializers.Serializer):
    progress = serializers.BooleanField(default=False, help_text="Also count your work.")


class ItemSerializer(serializers.Serializer):
    item = serializers.CharField(help_text="Names the item in your answer.")
    word1 = serializers.CharField()
    lang1 = serializers.CharField()
    word2 = serializers.CharField()
    lang2 = serializers.CharField()
    pos = serializers.CharField()
    low = serializers.IntegerField(required=False, help_text="In practice: lowest right score.")
    high = serializers.IntegerField(required=False, help_text="In practice: highest right score.")
    explanation = serializers.CharField(required=False)
    first_score = serializers.IntegerField(required=False, help_text="In review: your own.")


class QuestionSerializer(serializers.Serializer):
    language = serializers.CharField()
    question = serializers.CharField()
    low_label = serializers.CharField()
    high_label = serializers.CharField()


class RatingProgressSerializer(serializers.Serializer):
    answered = serializers.IntegerField()
    waiting = serializers.IntegerField()


class HandSerializer(serializers.Serializer):
    stage = serializers.ChoiceField(Stage.choices)
    items = ItemSerializer(many=True)
    questions = serializers.DictField(child=QuestionSerializer(), help_text="By part of speech.")
    directions = serializers.DictField(child=serializers.CharField(), help_text="By language.")
    completion_code = serializers.CharField(help_text="Empty until your work is done.")
    progress = RatingProgressSerializer(allow_null=True)
    rater = serializers.CharField(help_text="Tells apart raters who share a browser.")
    clock = serializers.IntegerField(help_text="The server's time, in milliseconds since 1970.")


class ScoreSerializer(serializers.Serializer):
    score = serializers.IntegerField(
        allow_null=True, help_text="Null for “I don't know this word”."
    )


class AnswerSerializer(ScoreSerializer):
    item = serializers.CharField(max_length=64)
    key = serializers.CharField(
        required=False, max_length=64, help_text="Send the same key again in a retry."
    )
    clock = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=LAST_CLOCK,
        help_text="When you answered, in milliseconds since 1970. The later answer counts.",
    )
    seconds = serializers.FloatField(required=False, min_value=0, help_text="Time spent on it.")


class SavedSerializer(serializers.Serializer):
    saved = serializers.BooleanField()


class ReportProblemSerializer(serializers.Serializer):
    item = serializers.CharField(max_length=64)
    text = serializers.CharField(max_length=1000)


class PastRatingSerializer(ScoreSerializer):
    id = serializers.IntegerField()
    word1 = serializers.CharField()
    lang1 = serializers.CharField()
    word2 = serializers.CharField()
    lang2 = serializers.CharField()
    changeable = serializers.BooleanField()
    created_at = serializers.DateTimeField()
