"""An adjudicator's part of the API, and the discussion that translators share."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.adjudication import queue, serializers
from annotation.adjudication.case import describe_case
from annotation.adjudication.discussion import add_comment, comments_on, discussant
from annotation.adjudication.rules import Ruling, adjudicate
from annotation.adjudication.similar import propose_for_similar
from annotation.api import StudyAPI
from annotation.models import EditionPair, Role
from annotation.translation.api import SEARCH
from annotation.translation.lookup import standing_answers


class AdjudicatorAPI(StudyAPI):
    roles = (Role.ADJUDICATOR,)

    def pair(self, pair_id: int) -> EditionPair:
        return get_object_or_404(queue.visible_pairs(self.member), pk=pair_id)


class AdjudicationAPI(AdjudicatorAPI):
    serializer_class = serializers.RulingsSerializer

    @extend_schema(
        parameters=[OpenApiParameter("show", enum=["waiting", "decided", "all"]), SEARCH],
        responses=serializers.DisputedPairSerializer(many=True),
    )
    def get(self, request: Request, **kwargs: Any) -> Response:
        """The pairs that wait for you, with both answers."""
        query = request.query_params
        pairs = queue.find_pairs(self.member, query.get("show", "waiting"), query.get("q", ""))
        return self.paged(pairs, serializers.DisputedPairSerializer)

    @extend_schema(responses=serializers.StoredDecisionsSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        """Settle pairs, or change settled ones. Either all are stored or none."""
        rulings = [Ruling(**fields) for fields in self.valid_data()["decisions"]]
        decisions = adjudicate(rulings, by=self.member)
        return Response(serializers.StoredDecisionsSerializer({"decisions": decisions}).data)


class CaseAPI(AdjudicatorAPI):
    serializer_class = serializers.CaseSerializer

    def get(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """One pair with its answers, failed checks, reports, discussion and suggestions."""
        return Response(self.get_serializer(describe_case(self.pair(pair_id), self.edition)).data)


class SimilarAPI(AdjudicatorAPI):
    serializer_class = serializers.ProposalSerializer

    @extend_schema(responses=serializers.ProposalSerializer(many=True))
    def get(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """What this pair's decision would make of the pairs with the same disagreement."""
        return self.paged(propose_for_similar(self.pair(pair_id), self.member))


class DiscussionAPI(StudyAPI):
    roles = (Role.ADJUDICATOR, Role.TRANSLATOR)
    serializer_class = serializers.CommentSerializer

    @extend_schema(responses=serializers.DiscussionSerializer)
    def get(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """Both answers and the messages, which a translator sees once the adjudicator writes."""
        _, pair = discussant(self.access, self.edition, pair_id)
        discussion = {
            "answers": standing_answers().filter(pair=pair),
            "comments": comments_on(pair),
        }
        return Response(serializers.DiscussionSerializer(discussion).data)

    @extend_schema(responses={201: serializers.CommentSerializer})
    def post(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """Ask the translators about a pair, or reply."""
        member, pair = discussant(self.access, self.edition, pair_id)
        comment = add_comment(pair, self.valid_data()["text"], by=member)
        return Response(self.get_serializer(comment).data, status=201)
