"""Dealing pairs and probes to a rater, in an order of their own."""

import random

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from annotation.models import Assignment, Edition, EditionPair, Member, Probe, Rating
from annotation.rating import crowd
from annotation.rating.hidden import mix_in_hidden
from annotation.rating.pool import (
    INDEPENDENT,
    OPEN,
    allowance,
    scores_given,
    undealt_pairs,
    worked_on,
)
from annotation.rating.probes import undealt_probes

SMALLEST_DEAL, LARGEST_DEAL = 300, 2000


def outdated_assignments(rater: Member, edition: Edition) -> QuerySet[Assignment]:
    """The rater's open assignments whose answers would no longer be of use."""
    same = {name: OuterRef(name) for name in ("rater", "pair", "wording")}
    answered = Rating.objects.filter(**same, probe=None, round=OuterRef("round"))
    answered = answered.exclude(status=Rating.Status.STAGED)
    of_pair = ~Q(wording=F("pair__wording")) | ~Q(pair__state=EditionPair.State.SETTLED)
    of_pair |= Q(Exists(answered))
    if not rater.study.may_rate_own_pairs:
        of_pair |= worked_on("pair__source", rater.user_id, rater.study_id)
    if edition.quota:
        lost = Q(held_until=None) | Q(held_until__lte=timezone.now()) | Q(given__gte=edition.quota)
        of_pair |= lost & Q(round=INDEPENDENT)
    waiting = rater.assignments.filter(state=OPEN).alias(given=scores_given(OuterRef("pair")))
    return waiting.filter(Q(of_pair, pair__isnull=False) | Q(probe__active=False))


def withdraw(assignments: QuerySet[Assignment]) -> None:
    """Take back open assignments. An answer that is already on its way is still stored."""
    taken = assignments.filter(state=OPEN)
    if raters := set(taken.values_list("rater", flat=True)):
        # A repeat is none without the first showing.
        first = taken.filter(rater=OuterRef("rater"), pair=OuterRef("pair"), round=INDEPENDENT)
        repeats = Assignment.objects.filter(
            Exists(first), rater__in=raters, state=OPEN, round=Rating.Round.REPEAT
        )
        with transaction.atomic():
            repeats.update(state=Assignment.State.WITHDRAWN)
            taken.update(state=Assignment.State.WITHDRAWN)


def deal_probes(rater: Member, kind: Probe.Kind) -> None:
    if not undealt_probes(rater, kind):
        return
    with transaction.atomic():
        _lock(rater)
        probes = undealt_probes(rater, kind)
        if kind != Probe.Kind.PRACTICE:
            random.shuffle(probes)
        Assignment.objects.bulk_create(
            Assignment(rater=rater, probe=probe, round=kind) for probe in probes
        )


def deal_pairs(rater: Member, edition: Edition, wanted: int) -> None:
    """Deal `wanted` more pairs if there are any; more when no one else is kept from them."""
    if edition.quota is None:
        # Choosing reads every pair, so a larger study deals more at a time.
        wanted = min(LARGEST_DEAL, max(SMALLEST_DEAL, edition.pairs.count() // 50))
    if (left := allowance(rater)) is not None:
        wanted = min(wanted, left)
    if wanted <= 0:
        return
    if edition.quota:
        chosen = crowd.find_free_pairs(rater, edition, edition.quota, wanted)
    else:
        chosen = list(undealt_pairs(rater).order_by("?").values_list("pk", flat=True)[:wanted])
    if chosen:
        _assign(rater, edition, chosen)


@transaction.atomic
def _assign(rater: Member, edition: Edition, chosen: list[int]) -> None:
    """Deal those of the chosen pairs that no other tab or rater has taken meanwhile."""
    _lock(rater)
    pairs, held_until = undealt_pairs(rater, among=chosen), None
    if edition.quota:
        crowd.lock_pool(edition)
        pairs = crowd.with_free_places(pairs, edition.quota, rater)
        held_until = timezone.now() + crowd.HOLD
    dealt = [
        Assignment(
            rater_id=rater.pk, pair_id=pk, wording=wording, round=INDEPENDENT, held_until=held_until
        )
        for pk, wording in pairs.values_list("pk", "wording")[: allowance(rater)]
    ]
    random.shuffle(dealt)
    Assignment.objects.bulk_create(mix_in_hidden(dealt, rater, edition))


def _lock(rater: Member) -> None:
    Member.objects.select_for_update(no_key=True).get(pk=rater.pk)
