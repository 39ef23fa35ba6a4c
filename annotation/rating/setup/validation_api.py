"""Validating a derived set, through the API."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.api import StudyAPI
from annotation.rating import validation as rules
from annotation.rating.setup import serializers
from annotation.rating.setup.serializers import ValidationResultSerializer, ValidationSerializer


class ValidationsAPI(StudyAPI):
    serializer_class = serializers.NewValidationSerializer

    @extend_schema(responses=ValidationSerializer(many=True))
    def get(self, request: Request, dataset_id: int, **_: Any) -> Response:
        """The samples drawn from this set."""
        dataset = get_object_or_404(self.member.study.datasets, pk=dataset_id)
        return self.paged(dataset.validations.prefetch_related("raters"), ValidationSerializer)

    @extend_schema(responses={201: ValidationSerializer})
    def post(self, request: Request, dataset_id: int, **_: Any) -> Response:
        """Draw a random sample of a cross-lingual set for bilingual raters to score."""
        dataset = get_object_or_404(self.member.study.datasets, pk=dataset_id)
        validation = rules.start_validation(dataset, by=self.member, **self.valid_data())
        return Response(ValidationSerializer(validation).data, status=201)


class ValidationAPI(StudyAPI):
    serializer_class = serializers.ValidatorsSerializer

    @extend_schema(responses=ValidationResultSerializer)
    def get(self, request: Request, validation_id: int, **_: Any) -> Response:
        """Spearman's ρ between the raters' scores and the derived ones."""
        validation = get_object_or_404(rules.validations_of(self.member.study), pk=validation_id)
        return Response(ValidationResultSerializer(rules.measure_validation(validation)).data)

    @extend_schema(responses=ValidationSerializer)
    def put(self, request: Request, validation_id: int, **_: Any) -> Response:
        """Say who scores the sample from now on."""
        validation = get_object_or_404(rules.validations_of(self.member.study), pk=validation_id)
        rules.choose_raters(validation, by=self.member, **self.valid_data())
        return Response(ValidationSerializer(validation).data)
