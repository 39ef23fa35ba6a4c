from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from lexcore.wordnet.sampling import VERB_SHARE
from models_app.jobs.api import JobSerializer
from models_app.sampling.rules import MAX_DRAWN, request_sample


class WordnetSampleSerializer(serializers.Serializer):
    count = serializers.IntegerField(min_value=1, max_value=MAX_DRAWN)
    verbs = serializers.IntegerField(
        min_value=0, max_value=100, default=round(100 * VERB_SHARE), help_text="In percent."
    )
    seed = serializers.IntegerField(min_value=0, max_value=2**31 - 1, default=0)


class Sample(StudyAPI):
    serializer_class = WordnetSampleSerializer

    @extend_schema(responses={202: JobSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Add source pairs drawn from a wordnet, across HyperLex's relations."""
        job = request_sample(by=self.member, **self.valid_data())
        return Response(JobSerializer(job).data, status=202)
