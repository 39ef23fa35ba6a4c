"""Agreement, raters and the manager's list of translations, in the API."""

from typing import Any

import numpy as np
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.adjudication.sending_back import accept_pairs, send_back
from annotation.api import StudyAPI
from annotation.models import Member, Role
from annotation.quality import serializers
from annotation.quality.agreement import describe_rounds, edition_agreement, outlook, pseudonyms
from annotation.quality.exclusion import exclude_rater, preview_change, readmit_rater
from annotation.quality.history import pair_history
from annotation.quality.raters import rater_reports
from annotation.quality.scores import Scores
from annotation.quality.translations import Listing


class QualityAPI(StudyAPI):
    def rater(self, rater_id: int) -> Member:
        return get_object_or_404(self.edition.members, role=Role.RATER, pk=rater_id)


class AgreementAPI(QualityAPI):
    roles = TEAM
    serializer_class = serializers.EditionAgreementSerializer

    @extend_schema(parameters=[serializers.TargetSerializer])
    def get(self, request: Request, **kwargs: Any) -> Response:
        """The language's agreement as it is now. An undefined figure is null."""
        target = self.valid_query(serializers.TargetSerializer)["target"]
        rounds, study = edition_agreement(self.edition), self.access.study
        bands, _ = np.histogram(rounds.independent.scores(study.min_ratings), study.scale)
        extra = {"outlook": outlook(rounds.independent, target), "histogram": bands}
        return Response(self.get_serializer(describe_rounds(rounds, self.edition) | extra).data)


class BetweenRatersAPI(QualityAPI):
    roles = TEAM
    serializer_class = serializers.RaterCoupleSerializer

    @extend_schema(responses=serializers.RaterCoupleSerializer(many=True))
    def get(self, request: Request, rater_id: int, **kwargs: Any) -> Response:
        """The rater's row of the heat map: ρ with each rater who shares pairs with them."""
        rater, agreement = (
            self.rater(rater_id),
            edition_agreement(self.edition).independent.agreement,
        )
        return self.paged(
            [
                {"rater": rater.pseudonym, "other": name, **found._asdict()}
                for other, name in pseudonyms(self.edition).items()
                if (found := agreement.between(rater.pk, other)).pairs
            ]
        )


class RatersAPI(QualityAPI):
    serializer_class = serializers.RaterReportSerializer

    @extend_schema(responses=serializers.RaterReportSerializer(many=True))
    def get(self, request: Request, **kwargs: Any) -> Response:
        """Each rater's figures and flags."""
        return self.paged(rater_reports(Scores(self.edition)))


class ExclusionAPI(QualityAPI):
    serializer_class = serializers.ExclusionSerializer

    @extend_schema(responses=serializers.ExclusionPreviewSerializer)
    def get(self, request: Request, rater_id: int, **kwargs: Any) -> Response:
        """What excluding the rater would do, or readmitting them if they are excluded."""
        preview = preview_change(self.rater(rater_id), Scores(self.edition))
        return Response(serializers.ExclusionPreviewSerializer(preview).data)

    @extend_schema(responses={204: None})
    def put(self, request: Request, rater_id: int, **kwargs: Any) -> Response:
        """Exclude the rater."""
        exclude_rater(self.rater(rater_id), self.valid_data()["reason"], by=self.member)
        return Response(status=204)

    def delete(self, request: Request, rater_id: int, **kwargs: Any) -> Response:
        """Count their ratings again."""
        readmit_rater(self.rater(rater_id), by=self.member)
        return Response(status=204)


class TranslationsAPI(QualityAPI):
    serializer_class = serializers.ListedPairSerializer

    @extend_schema(
        parameters=[serializers.ListingQuerySerializer],
        responses=serializers.ListedPairSerializer(many=True),
    )
    def get(self, request: Request, **kwargs: Any) -> Response:
        """The language's pairs with their standing answers, or the doubtful ones among them."""
        query = self.valid_query(serializers.ListingQuerySerializer)
        listing = Listing(self.access, self.edition, query["show"], query["q"], query["limit"])
        return self.paged(listing)


class HistoryAPI(QualityAPI):
    serializer_class = serializers.PairEventSerializer

    @extend_schema(responses=serializers.PairEventSerializer(many=True))
    def get(self, request: Request, pair_id: int, **kwargs: Any) -> Response:
        """Every answer, message, report and decision on the pair."""
        pair = get_object_or_404(self.edition.pairs, pk=pair_id)
        return self.paged(pair_history(self.access, pair))


class SendBackAPI(QualityAPI):
    serializer_class = serializers.SendBackSerializer

    @extend_schema(responses=serializers.PairsChangedSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        """Take settled pairs out of rating until the adjudicator has decided them again."""
        data = self.valid_data()
        changed = send_back(self.edition, data["pairs"], data["reason"], by=self.member)
        return Response({"changed": changed})


class AcceptAPI(QualityAPI):
    serializer_class = serializers.AcceptSerializer

    @extend_schema(responses=serializers.PairsChangedSerializer)
    def post(self, request: Request, **kwargs: Any) -> Response:
        """Let pairs stand as they are, and take them off one list of doubtful pairs."""
        data = self.valid_data()
        changed = accept_pairs(self.edition, data["pairs"], data["doubt"], by=self.member)
        return Response({"changed": changed})
