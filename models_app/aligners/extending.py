"""Training a CLEAR model again, with its dictionary extended by an aligner."""

from django.db import transaction

from annotation import audit
from annotation.models import Member, Study
from lexcore.errors import InputError
from lexcore.languages import language_name
from models_app.aligners.lexicons import check_ready
from models_app.aligners.tasks import train_aligned
from models_app.models import Aligner, Extension, TrainedModel
from models_app.training.rules import free_name


def extendable_models(study: Study) -> list[TrainedModel]:
    models = study.trained_models.filter(kind="clear").exclude(ready_at=None)
    return [model for model in models if model.recipe.get("dictionaries")]


@transaction.atomic
def request_extension(base: TrainedModel, aligner: Aligner, *, by: Member) -> Extension:
    """Inputs, settings and seed stay those of `base`, so that only the dictionary differs."""
    check_ready(aligner)
    if base not in extendable_models(by.study):
        raise InputError(f"{base} is not a trained CLEAR model with a dictionary.")
    if aligner.language not in base.languages:
        raise InputError(
            f"{base} has no {language_name(aligner.language)}, which {aligner} aligns."
        )
    name = free_name(by.study, f"{base.name[:140]} + {aligner.name[:140]}")
    model = by.study.trained_models.create(
        name=name,
        kind="clear-aligned",
        settings=base.settings,
        recipe=base.recipe,
        made_from=[*base.made_from, ["Aligner", aligner.name]],
        job=train_aligned.enqueue(f"Train {name}", study=by.study, by=by.user),
        by=by,
    )
    audit.record(f"Started training {name}", by=by)
    return Extension.objects.create(model=model, base=base, aligner=aligner)
