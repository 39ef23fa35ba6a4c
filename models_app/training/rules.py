"""Asking for models, renaming them and removing them."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction

from annotation import audit
from annotation.models import Member, Study
from lexcore.errors import InputError
from lexcore.models import Kind
from lexcore.words import clean
from models_app.jobs.rules import cancel_job, check_may_control
from models_app.models import Job, Sweep, TrainedModel
from models_app.products import check_may_change, numbered_name, remove
from models_app.training.defaults import default_settings
from models_app.training.options import CONSTRAINTS, options_of
from models_app.training.recipes import (
    check_recipe,
    complete_recipe,
    describe_recipe,
    trainable_kinds,
)
from models_app.training.sweeps import variants
from models_app.training.tasks import train

MAX_WAITING = 300


def find_trainable(name: str) -> Kind:
    kinds = {kind.name: kind for kind in trainable_kinds()}
    if name not in kinds:
        raise InputError(f"“{name}” is not a kind of model. Choose from {', '.join(kinds)}.")
    return kinds[name]


def request_training(
    kind_name: str,
    *,
    by: Member,
    name: str = "",
    settings: Mapping[str, Any] | None = None,
    seeds: int = 1,
    vary: str = "",
    values: Sequence[Any] = (),
    **chosen: Any,
) -> list[TrainedModel]:
    """Queue a job for each model. `chosen` is part of a recipe; the rest takes its default."""
    study, kind = by.study, find_trainable(kind_name)
    options = options_of(study)
    recipe = complete_recipe(kind, study, options, chosen)
    check_recipe(kind, study, options, recipe)
    base = default_settings(kind, options, recipe.get(CONSTRAINTS, [])) | dict(settings or {})
    wanted = variants(kind, base, seeds, vary, values)
    made_from = describe_recipe(study, options, recipe)
    with transaction.atomic():
        waiting = study.trained_models.filter(job__state__in=Job.ACTIVE).count()
        if waiting + len(wanted) > MAX_WAITING:
            raise InputError(f"A study can have {MAX_WAITING} models waiting. Let some end first.")
        name = free_name(study, clean(name) or kind.title)
        sweep = Sweep.objects.create(study=study, name=name, setting=vary) if wanted[1:] else None
        models = [
            study.trained_models.create(
                name=(title := f"{name} ({variant.label})" if sweep else name),
                kind=kind.name,
                settings=variant.settings,
                recipe=recipe,
                made_from=made_from,
                split=recipe.get("split", ""),
                sweep=sweep,
                job=train.enqueue(f"Train {title}", study=study, by=by.user),
                by=by,
            )
            for variant in wanted
        ]
        audit.record(f"Started training {name}", by=by)
    return models


@transaction.atomic
def cancel_sweep(sweep: Sweep, *, by: Member) -> None:
    """Stop those of its models that are not yet trained."""
    for job in Job.objects.filter(trained_model__sweep=sweep, state__in=Job.ACTIVE):
        check_may_control(job, by)
        cancel_job(job)


def free_name(study: Study, name: str) -> str:
    """The name, numbered if a model or a sweep has it: a leaderboard tells them apart by name."""
    return numbered_name(name, _names_in(study))


def rename_model(model: TrainedModel, name: str, *, by: Member) -> None:
    check_may_change(model, model.by, by)
    if not (name := clean(name)):
        raise InputError("A model needs a name.")
    if name != model.name and name in _names_in(by.study):
        raise InputError(f"The study already has a model called {name}.")
    model.name = name
    model.save(update_fields=["name"])


@transaction.atomic
def remove_model(model: TrainedModel, *, by: Member) -> None:
    """Its results and its files go with it. If it is being trained, that stops."""
    check_may_change(model, model.by, by)
    remove(model)
    by.study.sweeps.filter(trained_models=None).delete()
    audit.record(f"Removed the model {model}", by=by)


def _names_in(study: Study) -> set[str]:
    named = (study.trained_models, study.sweeps)
    return {name for rows in named for name in rows.values_list("name", flat=True)}
