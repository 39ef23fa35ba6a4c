from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from annotation.releases.secrecy import HIDEABLE, MAX_DAILY_QUOTA, hide_test_scores, hiding_terms
from evaluation.hiding.exposure import exposures


class ExposureSerializer(serializers.Serializer):
    dataset = serializers.CharField()
    split = serializers.CharField()
    pairs = serializers.IntegerField()
    copy_source = serializers.FloatField(help_text="ρ of predicting each pair's source score.")


class HidingSerializer(serializers.Serializer):
    split = serializers.ChoiceField(list(HIDEABLE), allow_blank=True, help_text="Empty hides none.")
    quota = serializers.IntegerField(min_value=1, max_value=MAX_DAILY_QUOTA)
    exposures = ExposureSerializer(many=True, read_only=True)


class HiddenScoresAPI(StudyAPI):
    serializer_class = HidingSerializer

    def get(self, request: Request, study_id: int) -> Response:
        """Which test scores are hidden, and what copying the source scores would get."""
        study = self.access.study
        terms = hiding_terms(study) | {"exposures": exposures(study)}
        return Response(self.get_serializer(terms).data)

    def put(self, request: Request, study_id: int) -> Response:
        """Hide one split's test scores from all but managers, in every release."""
        hide_test_scores(**self.valid_data(), by=self.member)
        return self.get(request, study_id)
