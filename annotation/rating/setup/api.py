"""The manager's side of the rating API."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from annotation.models import Probe
from annotation.rating import instructions, probes, review
from annotation.rating.onboarding import admit, qualifications
from annotation.rating.reports import open_reports, resolve_report
from annotation.rating.setup import serializers
from annotation.rating.sharing import change_setup


class SetupAPI(StudyAPI):
    serializer_class = serializers.RatingSetupSerializer

    def get(self, request: Request, **_: Any) -> Response:
        """How work is shared out and checked in this language."""
        return Response(self.get_serializer(self.edition).data)

    def patch(self, request: Request, **_: Any) -> Response:
        """Change how work is shared out and checked."""
        edition = change_setup(self.edition, by=self.member, **self.valid_data(partial=True))
        return Response(self.get_serializer(edition).data)


class InstructionsAPI(StudyAPI):
    serializer_class = serializers.InstructionsSerializer

    @extend_schema(responses=serializers.InstructionsSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The question and guidelines in force for each part of speech."""
        parts = instructions.parts_of_speech(self.edition)
        return self.paged(list(instructions.instructions_for(self.edition, parts).values()))

    def put(self, request: Request, **_: Any) -> Response:
        """Set the question and guidelines."""
        entry = instructions.set_instructions(self.edition, by=self.member, **self.valid_data())
        return Response(self.get_serializer(entry).data)

    @extend_schema(parameters=[OpenApiParameter("pos")])
    def delete(self, request: Request, **_: Any) -> Response:
        """Go back to the default wording."""
        pos = request.query_params.get("pos", "")
        instructions.restore_default(self.edition, pos, by=self.member)
        return Response(status=204)


class ProbesAPI(StudyAPI):
    serializer_class = serializers.ProbeSerializer

    @extend_schema(responses=serializers.ProbeSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The practice, qualification and check pairs."""
        return self.paged(probes.written_probes(self.edition))

    @extend_schema(responses={201: serializers.ProbeSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Add practice, qualification or check pairs."""
        [probe] = probes.add_probes([Probe(**self.valid_data())], self.edition, by=self.member)
        added = probes.written_probes(self.edition).get(pk=probe.pk)
        return Response(self.get_serializer(added).data, status=201)


class ProbeFileAPI(StudyAPI):
    serializer_class = serializers.ProbeFileSerializer
    parser_classes = [MultiPartParser]

    @extend_schema(responses={201: serializers.ProbesAddedSerializer})
    def post(self, request: Request, **_: Any) -> Response:
        """Add a file of scored pairs. An answer within `tolerance` of the score is right."""
        added = probes.import_probes(**self.valid_data(), edition=self.edition, by=self.member)
        return Response({"added": len(added)}, status=201)


class ProbeAPI(StudyAPI):
    serializer_class = serializers.ProbeSerializer

    def delete(self, request: Request, probe_id: int, **_: Any) -> Response:
        """Stop dealing the pair. Its ratings stay."""
        probe = get_object_or_404(probes.written_probes(self.edition), pk=probe_id)
        probes.remove_probe(probe, by=self.member)
        return Response(status=204)


class QualificationsAPI(StudyAPI):
    serializer_class = serializers.QualificationSerializer

    @extend_schema(responses=serializers.QualificationSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """Each rater's result in the qualification test."""
        return self.paged(qualifications(self.edition))


class AdmitAPI(StudyAPI):
    serializer_class = serializers.QualificationSerializer

    @extend_schema(request=None)
    def post(self, request: Request, rater_id: int, **_: Any) -> Response:
        """Let a rater work who failed the test."""
        result = get_object_or_404(qualifications(self.edition), rater=rater_id)
        admit(result, by=self.member)
        return Response(self.get_serializer(result).data)


class ReviewAPI(StudyAPI):
    serializer_class = serializers.ReviewDistanceSerializer

    def distance(self, given: Any) -> float:
        checked = self.get_serializer().run_validation(given)
        return checked.get("distance") or review.usual_distance(self.edition)

    def progress(self, distance: float) -> Response:
        far = len(review.far_ratings(self.edition, distance))
        return Response(review.review_progress(self.edition) | {"far": far})

    @extend_schema(parameters=[serializer_class], responses=serializers.ReviewProgressSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """How far the review round has come."""
        return self.progress(self.distance(request.query_params))

    @extend_schema(responses=serializers.ReviewProgressSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Ask raters to look again at scores that are far from the others' mean."""
        distance = self.distance(request.data)
        review.open_review(self.edition, distance, by=self.member)
        return self.progress(distance)

    def delete(self, request: Request, **_: Any) -> Response:
        """Take back the reviews that are still waiting."""
        review.close_review(self.edition, by=self.member)
        return Response(status=204)


class ReportsAPI(StudyAPI):
    serializer_class = serializers.ReportedProblemSerializer

    @extend_schema(responses=serializers.ReportedProblemSerializer(many=True))
    def get(self, request: Request, **_: Any) -> Response:
        """The problems that raters have reported and nobody has closed."""
        return self.paged(open_reports(self.edition))


class ReportAPI(StudyAPI):
    serializer_class = serializers.ReportedProblemSerializer

    def delete(self, request: Request, report_id: int, **_: Any) -> Response:
        """Close the report."""
        resolve_report(get_object_or_404(open_reports(self.edition), pk=report_id), by=self.member)
        return Response(status=204)
