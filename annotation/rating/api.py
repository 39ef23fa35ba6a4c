"""The rater's side of the API."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from annotation.models import Role
from annotation.rating import serializers
from annotation.rating.answers import Answer, SomeoneElsesItem, clock_now, find_item, rate
from annotation.rating.history import change_rating, past_ratings, subject_of
from annotation.rating.instructions import guidelines_for, instructions_for
from annotation.rating.onboarding import begin, has_begun
from annotation.rating.queue import browser_key, count_answered, count_waiting, next_hand
from annotation.rating.reports import report_problem
from lexcore.languages import text_direction

SAVED = {"saved": True}
# Built once, since that is the costly part and checking changes nothing in it.
_answer_checker = serializers.AnswerSerializer()


def read_answer(data: Any) -> Answer:
    return Answer(**_answer_checker.run_validation(data))


class RaterAPI(StudyAPI):
    roles = (Role.RATER,)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, SomeoneElsesItem):
            return Response({"detail": "This item was dealt to another rater."}, status=409)
        return super().handle_exception(exc)


class GuidelinesAPI(RaterAPI):
    serializer_class = serializers.StartSerializer

    @extend_schema(responses=serializers.GuidelinesSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """The guidelines, and the consent text if there is one."""
        sections = [{"language": tag, "text": text} for tag, text in guidelines_for(self.edition)]
        return Response(
            {"sections": sections, "consent": self.edition.consent, "begun": has_begun(self.member)}
        )

    @extend_schema(responses=serializers.GuidelinesSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Say that you have read the guidelines. You get no pairs before that."""
        begin(by=self.member, **self.valid_data())
        return self.get(request)


class HandAPI(RaterAPI):
    serializer_class = serializers.HandRequestSerializer

    @extend_schema(responses=serializers.HandSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Your next unanswered items. In a crowd, they are kept for you for 30 minutes."""
        wants_progress, rater = self.valid_data()["progress"], self.member
        hand = next_hand(by=rater)
        wordings = instructions_for(self.edition, {item["pos"] for item in hand.items})
        languages = {entry.language for entry in wordings.values()}
        languages |= {tag for item in hand.items for tag in (item["lang1"], item["lang2"])}
        reply = {
            **vars(hand),
            "questions": {
                pos: serializers.QuestionSerializer(entry).data for pos, entry in wordings.items()
            },
            "directions": {tag: text_direction(tag) for tag in languages},
            "progress": None,
            "rater": browser_key(rater),
            "clock": clock_now(),
        }
        if wants_progress:
            reply["progress"] = {"answered": count_answered(rater), "waiting": count_waiting(rater)}
        return Response(reply)


class AnswerAPI(RaterAPI):
    serializer_class = serializers.AnswerSerializer

    @extend_schema(responses=serializers.SavedSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Rate an item, or correct your rating. The reply comes once it is on disk."""
        rate(read_answer(request.data), by=self.member)
        response: Any = Response(SAVED)
        response.rater = self.member  # For `AnswerShortcut`.
        return response


class ReportProblemAPI(RaterAPI):
    serializer_class = serializers.ReportProblemSerializer

    @extend_schema(responses=serializers.SavedSerializer)
    def post(self, request: Request, **_: Any) -> Response:
        """Tell the adjudicator and the manager that something is wrong with an item."""
        report_problem(**self.valid_data(), by=self.member)
        return Response(SAVED)


class PastRatingsAPI(RaterAPI):
    serializer_class = serializers.PastRatingSerializer

    @extend_schema(
        parameters=[
            OpenApiParameter("search", description="Part of a word."),
            OpenApiParameter("item", description="Only the answers to this item."),
        ],
        responses=serializers.PastRatingSerializer(many=True),
    )
    def get(self, request: Request, **_: Any) -> Response:
        """Your own ratings, the latest first."""
        ratings = past_ratings(self.member, request.query_params.get("search", ""))
        if item := request.query_params.get("item"):
            ratings = ratings.filter(**subject_of(find_item(item, self.member)))
        return self.paged(ratings)


class PastRatingAPI(RaterAPI):
    serializer_class = serializers.ScoreSerializer

    @extend_schema(responses=serializers.PastRatingSerializer)
    def put(self, request: Request, rating_id: int, **_: Any) -> Response:
        """Change one of your ratings. The result has a new id."""
        old = get_object_or_404(past_ratings(self.member), pk=rating_id)
        new = change_rating(old, self.valid_data()["score"], by=self.member)
        return Response(serializers.PastRatingSerializer(new).data)
