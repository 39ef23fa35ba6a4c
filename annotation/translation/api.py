"""A translator's part of the API."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from annotation.models import Role
from annotation.translation import serializers
from annotation.translation.answers import Answer
from annotation.translation.desk import (
    describe_tasks,
    doubted_answers,
    find_answers,
    own_answers,
)
from annotation.translation.queue import hold_pairs, open_pairs, unanswered_pairs
from annotation.translation.rules import dismiss_checks, submit_translations

MOST_DOUBTS = 2
SEARCH = OpenApiParameter("q", description="Words to look for, or a pair's position.")


class TranslatorAPI(StudyAPI):
    roles = (Role.TRANSLATOR,)

    def own_data(self) -> dict[str, Any]:
        """A tab left open must not hand in its answers as whoever signed in next."""
        data = self.valid_data()
        if data.get("translator", self.member.pseudonym) != self.member.pseudonym:
            raise PermissionDenied("Someone else is signed in.")
        return data


class QueueAPI(TranslatorAPI):
    serializer_class = serializers.HoldSerializer

    @extend_schema(responses=serializers.TranslationQueueSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        """Take your next pairs. They are kept for you for 30 minutes."""
        pairs = hold_pairs(self.member, self.own_data()["count"])
        waiting = open_pairs(self.member).count()
        doubted = list(doubted_answers(self.member)[:MOST_DOUBTS])
        tasks = describe_tasks([*pairs, *(answer.pair for answer in doubted)], self.member)
        queue = {
            "pairs": tasks[: len(pairs)],
            "doubts": [
                {"task": task, "answer": answer}
                for task, answer in zip(tasks[len(pairs) :], doubted, strict=True)
            ],
            "done": own_answers(self.member).count(),
            "waiting": waiting,
            "held_by_others": max(0, unanswered_pairs(self.member).count() - waiting),
            "now": timezone.now(),
        }
        return Response(serializers.TranslationQueueSerializer(queue).data)


class AnswersAPI(TranslatorAPI):
    serializer_class = serializers.AnswersInSerializer

    @extend_schema(
        parameters=[OpenApiParameter("show", enum=["checks", "questions"]), SEARCH],
        responses=serializers.TranslationSerializer(many=True),
    )
    def get(self, request: Request, **kwargs: Any) -> Response:
        """Your standing answers, the latest first."""
        query = request.query_params
        rows = find_answers(self.member, query.get("show", ""), query.get("q", ""))
        return self.paged(rows, serializers.TranslationSerializer)

    @extend_schema(responses=serializers.StoredAnswersSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        """Hand in answers, or change earlier ones. Either all are stored or none."""
        answers = [Answer(**fields) for fields in self.own_data()["answers"]]
        stored = submit_translations(answers, by=self.member)
        return Response(serializers.StoredAnswersSerializer({"answers": stored}).data)


class AnswerHistoryAPI(TranslatorAPI):
    serializer_class = serializers.TranslationSerializer

    @extend_schema(
        operation_id="own_translations_history",
        responses=serializers.TranslationSerializer(many=True),
    )
    def get(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """Every answer that you gave to this pair."""
        pair = get_object_or_404(self.edition.pairs, pk=pair_id)
        return self.paged(pair.translations.filter(translator=self.member).order_by("pk"))


class DismissAPI(TranslatorAPI):
    serializer_class = serializers.OwnRequestSerializer

    @extend_schema(responses=serializers.TranslationSerializer)
    def post(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """Dismiss the checks that your answer to this pair fails."""
        self.own_data()
        pair = get_object_or_404(self.edition.pairs, pk=pair_id)
        return Response(
            serializers.TranslationSerializer(dismiss_checks(pair, by=self.member)).data
        )
