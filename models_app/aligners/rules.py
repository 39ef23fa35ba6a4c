"""Asking for aligners, and removing them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.db.models import Max

from annotation import audit
from annotation.models import Member, Study
from lexcore.errors import InputError
from lexcore.languages import language_name, language_tag
from lexcore.morphemes.settings import METHODS, checked_settings
from lexcore.words import clean
from models_app.aligners.sources import INPUTS, complete_recipe, sources_of
from models_app.aligners.tasks import align
from models_app.models import Aligner, Job
from models_app.products import check_may_change, numbered_name, remove

MAX_WAITING = 20


def target_language(study: Study, text: str) -> str:
    if (language := language_tag(text)) == study.source_language:
        raise InputError(f"Choose a language to align with {language_name(language)}.")
    return language


@transaction.atomic
def request_aligner(
    language: str,
    chosen: Mapping[str, Sequence[str]],
    *,
    by: Member,
    name: str = "",
    method: str = "best",
    settings: Mapping[str, Any] | None = None,
    use_corrections: bool = True,
) -> Aligner:
    """Queue the job. `chosen` has keys for the `INPUTS`."""
    study, language = by.study, target_language(by.study, language)
    if method not in METHODS["morphemes"]:
        raise InputError(f"The method must be one of {', '.join(METHODS['morphemes'])}.")
    if study.aligners.filter(job__state__in=Job.ACTIVE).count() >= MAX_WAITING:
        raise InputError(f"A study can have {MAX_WAITING} aligners waiting. Let some end first.")
    at_hand = sources_of(study, language)
    recipe = complete_recipe(study, language, at_hand, chosen)
    sources = {input: [at_hand[input][key] for key in keys] for input, keys in recipe.items()}
    usual = f"{language_name(study.source_language)}–{language_name(language)}"
    name = numbered_name(
        clean(name) or usual, set(study.aligners.values_list("name", flat=True)), 190
    )
    corrections = study.split_corrections.filter(language__in=[study.source_language, language])
    aligner = study.aligners.create(
        name=name,
        language=language,
        method=method,
        settings=asdict(checked_settings(settings or {})),
        recipe=recipe,
        made_from=[
            [INPUTS[input].title(study, language), "; ".join(source.label for source in some)]
            for input, some in sources.items()
        ],
        last_correction=corrections.aggregate(id=Max("id", default=0))["id"] * use_corrections,
        job=align.enqueue(f"Align {name}", study=study, by=by.user),
        by=by,
    )
    aligner.files.set([s.upload for some in sources.values() for s in some if s.upload])
    audit.record(f"Started the aligner {name}", by=by)
    return aligner


def align_again(aligner: Aligner, *, by: Member) -> Aligner:
    """A new aligner with the latest corrected splits. The old one stays, to be compared."""
    return request_aligner(
        aligner.language,
        aligner.recipe,
        by=by,
        name=aligner.name.partition(", corrected")[0][:180] + ", corrected",
        method=aligner.method,
        settings=aligner.settings,
    )


@transaction.atomic
def remove_aligner(aligner: Aligner, *, by: Member) -> None:
    """Its scores go with it. Verdicts and corrected splits belong to the study, and stay."""
    check_may_change(aligner, aligner.by, by)
    if waiting := aligner.extensions.filter(model__job__state__in=Job.ACTIVE).first():
        raise InputError(f"{waiting} is being trained with {aligner}. Let it end, or cancel it.")
    remove(aligner)
    audit.record(f"Removed the aligner {aligner}", by=by)
