"""Excluding a rater, taking that back, and what either would do."""

from typing import NamedTuple

import numpy as np
from django.db import transaction

from annotation.audit import record
from annotation.models import Member, Role
from annotation.quality.agreement import measure_rounds
from annotation.quality.scores import Scores, pair_means
from lexcore.agreement import Agreement, measure_agreement
from lexcore.agreement.ratings import Array
from lexcore.errors import InputError
from lexcore.metrics.ranks import spearman

MAX_REASON_LENGTH = 500


class Preview(NamedTuple):
    """Agreement is the independent round's. Scores are those that a release would hold.

    `lost` and `gained` are the ids of the pairs that would leave or enter a release.
    """

    before: Agreement
    after: Agreement
    lost: list[int]
    gained: list[int]
    kept: int
    changed: int
    mean_change: float | None
    largest_change: float | None
    rho: float | None


def preview_change(rater: Member, now: Scores) -> Preview:
    """What excluding the rater would do, or readmitting them if they are excluded."""
    then = Scores(now.edition, flipped=rater)
    (old, old_means), (new, new_means) = _releasable(now), _releasable(then)
    stays, was_in = np.isin(old, new), np.isin(new, old)
    before, after = old_means[stays], new_means[was_in]
    kept = len(before)
    changes = abs(after - before)
    return Preview(
        before=measure_rounds(now).independent.agreement,
        after=measure_agreement(then.independent, intervals=False),
        lost=old[~stays].tolist(),
        gained=new[~was_in].tolist(),
        kept=kept,
        changed=int(np.count_nonzero(changes)),
        mean_change=float(changes.mean()) if kept else None,
        largest_change=float(changes.max()) if kept else None,
        rho=spearman(before, after),
    )


def exclude_rater(rater: Member, reason: str, *, by: Member) -> None:
    """Their ratings stay, but count in no figure and no later release."""
    reason = reason.strip()
    if not 0 < len(reason) <= MAX_REASON_LENGTH:
        raise InputError(f"Give a reason of at most {MAX_REASON_LENGTH} characters.")
    _set_excluded(rater, reason, f"Excluded {rater}: {reason}", by)


def readmit_rater(rater: Member, *, by: Member) -> None:
    _set_excluded(rater, "", f"Counted {rater}'s ratings again", by)


@transaction.atomic
def _set_excluded(rater: Member, reason: str, event: str, by: Member) -> None:
    excluded = bool(reason)
    raters = by.study.members.filter(pk=rater.pk, role=Role.RATER)
    if not raters.exists():
        raise InputError("Only a rater of this study can be excluded.")
    if raters.exclude(excluded=excluded, exclusion_reason=reason).update(
        excluded=excluded, exclusion_reason=reason
    ):
        record(event, by=by)
    rater.excluded, rater.exclusion_reason = excluded, reason


def _releasable(scores: Scores) -> tuple[Array, Array]:
    """The ids of the pairs that a release would hold, in order, and their means."""
    ratings = scores.reviewed
    enough = ratings.counts() >= scores.edition.study.min_ratings
    return ratings.pair_ids[enough], pair_means(ratings)[enough]
