"""Check pairs and repeats, placed at random among a rater's other pairs."""

import random
from collections import Counter

from django.db.models import Count, F

from annotation.models import Assignment, Edition, Member, Probe, Rating
from annotation.rating.pool import INDEPENDENT
from annotation.rating.probes import undealt_probes

REPEAT_GAP = 20
RECENT = 200

Placed = tuple[float, Assignment]


def mix_in_hidden(dealt: list[Assignment], rater: Member, edition: Edition) -> list[Assignment]:
    """The new assignments, with the check pairs and repeats that are due among them."""
    checks = undealt_probes(rater, Probe.Kind.CHECK)
    if not dealt or not (checks or edition.repeat_every):
        return dealt
    kept = rater.assignments.exclude(state=Assignment.State.WITHDRAWN)
    before = Counter(dict(kept.values_list("round").annotate(Count("pk"))))

    def due(round: Rating.Round, every: int) -> int:
        owed = (before[INDEPENDENT] + len(dealt)) // every - before[round]
        # Turned on midway, they must not come all at once.
        return max(0, min(owed, len(dealt) // every + 1))

    placed: list[Placed] = list(enumerate(dealt))
    random.shuffle(checks)
    for probe in checks[: due(Rating.Round.CHECK, edition.check_every)]:
        check = Assignment(rater=rater, probe=probe, round=Rating.Round.CHECK)
        placed.append((random.uniform(0, len(dealt)), check))
    if edition.repeat_every:
        placed += _repeats(dealt, rater, due(Rating.Round.REPEAT, edition.repeat_every))
    return [assignment for _, assignment in sorted(placed, key=lambda entry: entry[0])]


def _repeats(dealt: list[Assignment], rater: Member, count: int) -> list[Placed]:
    repeated = rater.assignments.filter(round=Rating.Round.REPEAT).values("pair")
    earlier = rater.assignments.filter(
        state=Assignment.State.ANSWERED, round=INDEPENDENT, wording=F("pair__wording")
    )
    recent = earlier.exclude(pair__in=repeated).order_by("-pk")[:RECENT]
    gap = min(REPEAT_GAP, len(dealt) // 2)
    originals = [(-gap, first) for first in recent] + list(enumerate(dealt[: len(dealt) - gap]))
    return [
        (
            random.uniform(place + gap, len(dealt)),
            Assignment(
                rater=rater, pair_id=first.pair_id, wording=first.wording, round=Rating.Round.REPEAT
            ),
        )
        for place, first in random.sample(originals, min(count, len(originals)))
    ]
