"""Checking a derived set against the scores that bilingual raters give a random sample of it."""

import random
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from annotation.audit import record
from annotation.models import Assignment, Dataset, Member, Probe, Role, Study, Validation
from annotation.rating.counted import valid_scores
from annotation.rating.dealing import withdraw
from lexcore.errors import InputError
from lexcore.metrics.bootstrap import Interval
from lexcore.metrics.ranks import spearman
from lexcore.metrics.scoring import score_graded

USUAL_SAMPLE, LARGEST_SAMPLE = 333, 5000


@dataclass(frozen=True)
class RaterResult:
    pseudonym: str
    pairs: int
    rho: float | None


@dataclass(frozen=True)
class Result:
    """`average_rho` is the paper's figure. `rho_of_mean` first averages each pair's scores."""

    size: int
    raters: list[RaterResult]
    average_rho: float | None
    rho_of_mean: float | None
    interval: Interval | None
    points: list[tuple[Probe, float]]


def validations_of(study: Study) -> QuerySet[Validation]:
    found = Validation.objects.filter(dataset__study=study)
    return found.select_related("dataset").defer("dataset__content")


def possible_raters(dataset: Dataset) -> QuerySet[Member]:
    raters = dataset.study.members.filter(role=Role.RATER, active=True)
    return raters.filter(edition__language__in=[dataset.lang1, dataset.lang2])


def start_validation(
    dataset: Dataset, *, size: int, raters: Collection[Member], exclusive: bool, by: Member
) -> Validation:
    """Draw `size` pairs of the set, or all of a smaller one."""
    if dataset.lang1 == dataset.lang2:
        raise InputError("Only a cross-lingual set can be validated.")
    rows = dataset.rows()
    if not rows:
        raise InputError(f"{dataset} has no pairs.")
    sample = random.sample(rows, min(size, len(rows)))
    with transaction.atomic():
        validation = dataset.validations.create()
        Probe.objects.bulk_create(
            Probe(
                **row.pair._asdict(),
                edition_id=dataset.release.edition_id,
                kind=Probe.Kind.VALIDATION,
                validation=validation,
                derived_score=float(row.score),
                sources=row.sources,
            )
            for row in sample
        )
        record(f"Drew {len(sample):,} pairs of {dataset} for validation", by=by)
        choose_raters(validation, raters=raters, exclusive=exclusive, by=by)
    return validation


@transaction.atomic
def choose_raters(
    validation: Validation, *, raters: Collection[Member], exclusive: bool, by: Member
) -> None:
    """Say who scores the sample from now on. Scores already given stay."""
    dataset = validation.dataset
    if not set(raters) <= set(possible_raters(dataset)):
        raise InputError(f"Choose among the raters of the two languages of {dataset}.")
    if len({rater.user_id for rater in raters}) < len(raters):
        raise InputError("One person is chosen twice, once for each language.")
    validation.exclusive = exclusive
    validation.save(update_fields=["exclusive"])
    validation.raters.set(raters)
    withdraw(Assignment.objects.filter(probe__validation=validation).exclude(rater__in=raters))
    names = ", ".join(map(str, raters)) or "nobody"
    record(f"Gave the validation of {dataset} to {names}", by=by)


def measure_validation(validation: Validation) -> Result:
    probes = {probe.pk: probe for probe in validation.probes.all()}
    by_rater: dict[str, dict[int, int]] = {str(rater): {} for rater in validation.raters.all()}
    by_probe = defaultdict(list)
    scores: QuerySet[Any] = valid_scores().filter(probe__validation=validation).order_by("probe")
    for name, probe, score in scores.values_list("rater__pseudonym", "probe", "score"):
        by_rater.setdefault(name, {})[probe] = score
        by_probe[probe].append(score)

    def derived(ids: Collection[int]) -> list:
        return [probes[pk].derived_score for pk in ids]

    raters = [
        RaterResult(name, len(given), spearman(derived(given), list(given.values())))
        for name, given in sorted(by_rater.items())
    ]
    defined = [rater.rho for rater in raters if rater.rho is not None]
    points = [(probes[pk], fmean(given)) for pk, given in by_probe.items()]
    if not points:
        return Result(len(probes), raters, None, None, None, [])
    # The two directions of one source pair are not independent.
    groups = [probe.sources[0] if probe.sources else -probe.pk for probe, _ in points]
    mean = score_graded(derived(by_probe), [score for _, score in points], groups)
    average = fmean(defined) if defined else None
    return Result(len(probes), raters, average, mean.value, mean.interval, points)
