import json
from typing import Any

from rest_framework import serializers

from annotation.studies.splits import SPLITS
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexcore.models import Kind, describe_settings
from models_app.jobs.api import JobSerializer
from models_app.models import TrainedModel
from models_app.training.export import FORMATS
from models_app.training.sweeps import MAX_MODELS

MAX_LANGUAGES = 100


def _keys(help_text: str) -> serializers.ListField:
    child = serializers.CharField(max_length=500)
    return serializers.ListField(child=child, max_length=200, required=False, help_text=help_text)


class TrainingSerializer(serializers.Serializer):
    """Whatever is left out takes the default that the form shows."""

    kind = serializers.CharField(max_length=50)
    name = serializers.CharField(max_length=100, required=False, allow_blank=True)
    vectors = serializers.DictField(
        child=serializers.CharField(max_length=500),
        required=False,
        help_text="The key of a training option for each language.",
    )
    constraints = _keys("Keys of training options.")
    dictionaries = _keys("Keys of training options.")
    split = serializers.ChoiceField(SPLITS, required=False)
    source_only = serializers.BooleanField(required=False)
    settings = serializers.DictField(required=False)
    seeds = serializers.IntegerField(min_value=1, max_value=MAX_MODELS, required=False)
    vary = serializers.CharField(max_length=50, required=False, help_text="A setting to sweep.")
    values = serializers.ListField(max_length=MAX_MODELS, required=False, help_text="Its values.")

    def to_internal_value(self, data: Any) -> Any:
        # Messages quote the keys of `settings` and `vectors`, which no field checks.
        try:
            json.dumps(data, ensure_ascii=False, default=str).encode()
        except UnicodeEncodeError:
            raise InputError("The request holds text that is not valid Unicode.") from None
        return super().to_internal_value(data)

    def validate_vectors(self, vectors: dict[str, str]) -> dict[str, str]:
        if len(vectors) > MAX_LANGUAGES:
            raise serializers.ValidationError(f"Give at most {MAX_LANGUAGES} languages.")
        return {language_tag(language): key for language, key in vectors.items()}


class TrainedModelSerializer(serializers.ModelSerializer):
    ready = serializers.SerializerMethodField()
    job = JobSerializer(read_only=True, allow_null=True)
    figures = serializers.SerializerMethodField()

    class Meta:
        model = TrainedModel
        read_only_fields = [
            *("kind", "settings", "recipe", "split", "sweep", "languages", "badges", "notes"),
            *("software", "created_at", "ready_at"),
        ]
        fields = ["id", "name", "ready", "job", "figures", *read_only_fields]

    def get_ready(self, model: TrainedModel) -> bool:
        return model.ready_at is not None

    def get_figures(self, model: TrainedModel) -> dict[str, float | None]:
        return dict(model.figures)


class ModelKindSerializer(serializers.Serializer):
    name = serializers.CharField()
    title = serializers.CharField()
    description = serializers.CharField()
    needs = serializers.ListField(child=serializers.CharField())
    accepts = serializers.ListField(child=serializers.CharField())
    has_space = serializers.BooleanField()
    settings = serializers.SerializerMethodField()

    def get_settings(self, kind: Kind) -> list[dict[str, Any]]:
        fields = describe_settings(kind.settings)
        return [field._asdict() | {"type": field.type.__name__} for field in fields]


class TrainingOptionSerializer(serializers.Serializer):
    key = serializers.CharField()
    input = serializers.CharField(help_text="vectors, constraints or dictionaries")
    language = serializers.CharField(help_text="Empty for vectors that serve any language.")
    title = serializers.CharField(source="label")


class VectorExportSerializer(serializers.Serializer):
    type = serializers.ChoiceField(list(FORMATS.items()), default="bin")
    language = serializers.CharField(default="", help_text="Without it, words read `en_dog`.")
