from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lexcore.languages import MAX_TAG_LENGTH
from lexcore.words import MAX_WORD_LENGTH
from models_app.explorer.rules import ask
from models_app.explorer.spaces import space_of
from models_app.jobs.api import JobSerializer
from models_app.training.api import ModelAPI


class ExploredWordsSerializer(serializers.Serializer):
    word1 = serializers.CharField(max_length=MAX_WORD_LENGTH)
    lang1 = serializers.CharField(max_length=MAX_TAG_LENGTH, default="")
    word2 = serializers.CharField(max_length=MAX_WORD_LENGTH, default="")
    lang2 = serializers.CharField(max_length=MAX_TAG_LENGTH, default="")


class DegreeSerializer(serializers.Serializer):
    score = serializers.FloatField(help_text="The sum of the other two.")
    similarity = serializers.FloatField()
    generality = serializers.FloatField()


class NeighbourSerializer(DegreeSerializer):
    language = serializers.CharField()
    word = serializers.CharField()


class FigurePointSerializer(serializers.Serializer):
    language = serializers.CharField()
    word = serializers.CharField()
    x = serializers.FloatField()
    y = serializers.FloatField()


class ExplorationSerializer(serializers.Serializer):
    unknown = serializers.ListField(child=serializers.CharField())
    degrees = serializers.DictField(
        child=DegreeSerializer(), allow_null=True, help_text="`forward` and `back`."
    )
    neighbours = serializers.DictField(
        child=NeighbourSerializer(many=True),
        allow_null=True,
        help_text="Of the first word: `general`, `specific` and `same_level`.",
    )
    figure = FigurePointSerializer(many=True)


class Explore(ModelAPI):
    @extend_schema(
        parameters=[ExploredWordsSerializer],
        responses={200: ExplorationSerializer, 202: JobSerializer},
    )
    def get(self, request: Request, study_id: int, model_id: int) -> Response:
        """Look at one or two words. A new word gives 202 and a job: ask again when it is done."""
        model, asked = self.model(), self.valid_query(ExploredWordsSerializer)
        answer, job = ask(model, space_of(model), by=self.member, **asked)
        if job:
            return Response(JobSerializer(job).data, status=202)
        return Response(ExplorationSerializer(answer).data)
