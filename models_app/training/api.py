from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import TEAM
from annotation.api import BaseAPI, StudyAPI
from models_app.models import TrainedModel
from models_app.training.export import export_space
from models_app.training.options import options_of
from models_app.training.recipes import trainable_kinds
from models_app.training.rules import cancel_sweep, remove_model, rename_model, request_training
from models_app.training.serializers import (
    ModelKindSerializer,
    TrainedModelSerializer,
    TrainingOptionSerializer,
    TrainingSerializer,
    VectorExportSerializer,
)


class Kinds(BaseAPI):
    serializer_class = ModelKindSerializer

    @extend_schema(responses=ModelKindSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The kinds of model that can be trained, with their settings."""
        return self.paged(trainable_kinds())


class Options(StudyAPI):
    roles = TEAM
    serializer_class = TrainingOptionSerializer

    @extend_schema(responses=TrainingOptionSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The vectors, constraints and dictionaries at hand."""
        return self.paged(list(options_of(self.access.study).values()))


class ModelAPI(StudyAPI):
    roles = TEAM
    serializer_class: type = TrainedModelSerializer

    def models(self) -> QuerySet[TrainedModel]:
        return self.access.study.trained_models.select_related("job")

    def model(self) -> TrainedModel:
        return get_object_or_404(self.models(), pk=self.kwargs["model_id"])


class Models(ModelAPI):
    serializer_class = TrainingSerializer

    @extend_schema(operation_id="models_list", responses=TrainedModelSerializer(many=True))
    def get(self, request: Request, study_id: int) -> Response:
        """The study's models, trained or in training."""
        return self.paged(self.models(), TrainedModelSerializer)

    @extend_schema(responses={201: TrainedModelSerializer})
    def post(self, request: Request, study_id: int) -> Response:
        """Queue a model's training. For a sweep this answers with its first model."""
        fields = self.valid_data()
        models = request_training(fields.pop("kind"), by=self.member, **fields)
        return Response(TrainedModelSerializer(models[0]).data, status=201)


class SweepModels(ModelAPI):
    @extend_schema(responses=TrainedModelSerializer(many=True))
    def get(self, request: Request, study_id: int, sweep_id: int) -> Response:
        """The models of one sweep."""
        sweep = get_object_or_404(self.access.study.sweeps, pk=sweep_id)
        return self.paged(self.models().filter(sweep=sweep))


class CancelSweep(ModelAPI):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, study_id: int, sweep_id: int) -> Response:
        """Stop the sweep's models that are not yet trained."""
        cancel_sweep(get_object_or_404(self.access.study.sweeps, pk=sweep_id), by=self.member)
        return Response(status=204)


class OneModel(ModelAPI):
    def get(self, request: Request, study_id: int, model_id: int) -> Response:
        """A model, with its settings and its job."""
        return Response(TrainedModelSerializer(self.model()).data)

    def patch(self, request: Request, study_id: int, model_id: int) -> Response:
        """Rename the model."""
        model = self.model()
        rename_model(model, self.valid_data(partial=True).get("name", model.name), by=self.member)
        return Response(TrainedModelSerializer(model).data)

    def delete(self, request: Request, study_id: int, model_id: int) -> Response:
        """Remove the model and its results."""
        remove_model(self.model(), by=self.member)
        return Response(status=204)


class Export(ModelAPI):
    @extend_schema(
        parameters=[VectorExportSerializer],
        responses={(200, "application/octet-stream"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, study_id: int, model_id: int) -> HttpResponseBase:
        """The model's vectors, in a form that gensim loads."""
        wanted = self.valid_query(VectorExportSerializer)
        return export_space(self.model(), wanted["type"], wanted["language"])
