"""What an archive holds: every model of this app unless it is named here, and those included."""

from collections.abc import Callable
from graphlib import TopologicalSorter
from typing import Any

import msgspec
from django.apps import apps
from django.db.models import Field, Model, QuerySet

from annotation.files.rating_order import given_ratings
from annotation.models import (
    Assignment,
    Dataset,
    Edition,
    EditionPair,
    Invitation,
    Member,
    Rating,
    Release,
    Study,
    TranslationHold,
)
from lexgrade.accounts.models import User
from lexgrade.inserting import STEP, stored_fields

FORMAT, VERSION = "lexgrade-study", 1
MANIFEST, PEOPLE = "manifest.json", "people.jsonl"
PEOPLE_FIELDS = [field for field in stored_fields(User) if field.name == "native_languages"]

# Secrets, and claims on work that lapse by themselves.
LEFT_OUT: set[type[Model]] = {Invitation, TranslationHold}

# Secrets, and what holds only on one installation. These start from their defaults.
_RESET_FIELDS: dict[type[Model], set[str]] = {
    Assignment: {"token"},
    Edition: {"pool_terms", "pool_marked_to", "import_replaces_to"},
    EditionPair: {"has_quota"},
    Member: {"active", "completion_code", "reminded_at"},
    Study: {"published", "staging_at", "created_at"},
}

# Other apps' models, each with a test of whether a row that was imported can be used.
INCLUDED: dict[type[Model], Callable[[Any], bool]] = {}


def include(model: type[Model], is_sound: Callable[[Any], bool] = bool) -> None:
    """For people's work in another app. It may refer only to what an archive holds."""
    INCLUDED[model] = is_sound


def are_word_pairs(document: Any) -> bool:
    return all(map(all, msgspec.convert(document, list[tuple[str, str]])))


def archived_models() -> list[type[Model]]:
    """Each comes after those that it refers to."""
    models = [*apps.get_app_config("annotation").get_models(include_auto_created=True), *INCLUDED]
    needs = {model: list(references(model).values()) for model in models if model not in LEFT_OUT}
    return [model for model in TopologicalSorter(needs).static_order() if model is not User]


def references(model: type[Model]) -> dict[Field, Any]:
    return {field: field.related_model for field in stored_fields(model) if field.is_relation}


def archived_fields(model: type[Model]) -> list[Field]:
    reset = _RESET_FIELDS.get(model, ())
    return [field for field in stored_fields(model) if field.name not in reset]


def file_name(model: type[Model]) -> str:
    return f"{model._meta.model_name}.jsonl"


def rows_a_step(model: type[Model]) -> int:
    """A release or data set holds megabytes in one row."""
    return 1 if model in (Release, Dataset) else STEP


def rows_of(model: type[Model], study_id: int) -> QuerySet:
    """The study's rows, in the order in which they were made."""
    return model._default_manager.filter(**{_path_to_study(model): study_id}).order_by("pk")


def archived_rows(model: type[Model], study_id: int) -> QuerySet:
    if model is Rating:
        return given_ratings(Member.objects.filter(study=study_id))
    rows = rows_of(model, study_id)
    return rows.filter(round=Rating.Round.REVIEW) if model is Assignment else rows


def _path_to_study(model: type[Model]) -> str:
    if model is Study:
        return "pk"
    paths = [
        f"{field.name}__{_path_to_study(target)}"
        for field, target in references(model).items()
        if not field.null and target is not User
    ]
    return min(paths, key=lambda path: path.count("__"))
