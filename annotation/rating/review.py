"""The optional second round, in which raters revisit pairs that others scored differently."""

import math
import random

import numpy as np
from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from annotation.audit import record
from annotation.models import Assignment, Edition, Member, Rating
from annotation.rating.counted import counted_ratings
from annotation.rating.dealing import add_assignments, withdraw
from lexcore.agreement.ratings import distinct
from lexcore.derivation import exact
from lexcore.errors import InputError
from lexgrade.database import fetch_columns, in_steps
from lexgrade.web.progress import tracked

FEWEST_OTHERS = 2
REVIEW = Rating.Round.REVIEW


def usual_distance(edition: Edition) -> float:
    """A quarter of the scale: 1.5 on a scale from 0 to 6."""
    return (edition.study.scale_max - edition.study.scale_min) / 4


def far_ratings(edition: Edition, distance: float) -> list[tuple[int, int, int]]:
    """The rater, pair and wording of each first score at least `distance` from the others' mean."""
    fields = ("rater", "pair", "wording")
    first = counted_ratings(edition).filter(round=Rating.Round.INDEPENDENT)
    rows = fetch_columns(first, *fields, "score")
    (_, pairs), scores = distinct(rows[:, 1]), rows[:, 3]
    counts, totals = np.bincount(pairs)[pairs], np.bincount(pairs, scores)[pairs]
    # Both sides times the number of others, so that the comparison is of whole numbers.
    least = [math.ceil(exact(distance) * others) for others in range(counts.max(initial=0))]
    far = abs(scores * counts - totals) >= np.array(least, float)[counts - 1]
    here = set(edition.members.filter(active=True).values_list("pk", flat=True))
    asked = set(_reviews(edition).exclude(state=Assignment.State.WITHDRAWN).values_list(*fields))
    asked |= set(Rating.objects.filter(rater__edition=edition, round=REVIEW).values_list(*fields))
    return [
        (rater, pair, wording)
        for rater, pair, wording in rows[far & (counts > FEWEST_OTHERS), :3].tolist()
        if rater in here and (rater, pair, wording) not in asked
    ]


def open_review(edition: Edition, distance: float, *, by: Member) -> int:
    """Ask each rater to look again at their far scores. Returns how many there are."""
    reviews = far_ratings(edition, distance)
    if not reviews:
        raise InputError(f"No rating that is yet to be reviewed is {distance:g} from the others.")
    random.shuffle(reviews)
    text = f"Asked for {len(reviews):,} reviews in {edition}, at {distance:g} from the others' mean"
    record(text, by=by)
    for step in in_steps(tracked(reviews, "Asking for reviews…")):
        with transaction.atomic():
            add_assignments(
                Assignment(rater_id=rater, pair_id=pair, wording=wording, round=REVIEW)
                for rater, pair, wording in step
            )
    return len(reviews)


@transaction.atomic
def close_review(edition: Edition, *, by: Member) -> None:
    """Take back the reviews that are still waiting. Those given stay."""
    withdraw(_reviews(edition))
    record(f"Closed the review round in {edition}", by=by)


def review_progress(edition: Edition) -> dict[str, int]:
    """How many reviews are `waiting`, were `given`, and `changed` the first score."""
    same_score = Rating.objects.filter(
        **{name: OuterRef(name) for name in ("rater", "pair", "score", "status")},
        round=Rating.Round.INDEPENDENT,
    )
    given = Rating.objects.filter(
        rater__edition=edition, round=REVIEW, status=Rating.Status.CURRENT
    )
    changed = Count("pk", filter=Q(~Exists(same_score), score__isnull=False))
    waiting = _reviews(edition).filter(state=Assignment.State.OPEN, rater__active=True)
    return {"waiting": waiting.count(), **given.aggregate(given=Count("pk"), changed=changed)}


def _reviews(edition: Edition) -> QuerySet[Assignment]:
    return Assignment.objects.filter(rater__edition=edition, round=REVIEW)
