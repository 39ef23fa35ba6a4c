"""Dealing pairs and probes to a rater, in an order of their own."""

import random
from collections.abc import Iterable
from operator import attrgetter

from django.db import connection, transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from annotation.models import Assignment, Edition, EditionPair, Member, Probe, Rating
from annotation.rating import crowd, decks
from annotation.rating.hidden import mix_in_hidden
from annotation.rating.pool import (
    INDEPENDENT,
    OPEN,
    UNUSED,
    allowance,
    barred,
    scores_given,
    undealt,
    unrated_pairs,
)
from annotation.rating.probes import undealt_probes
from lexgrade.inserting import insert_rows

FREE_DEAL = 300
# Pairs looked at for each one wanted, since some will have been rated or taken.
DRAW = 2


def outdated_assignments(rater: Member, edition: Edition) -> QuerySet[Assignment]:
    """The rater's open assignments whose answers would no longer be of use."""
    same = {name: OuterRef(name) for name in ("rater", "pair", "wording")}
    answered = Rating.objects.filter(**same, probe=None, round=OuterRef("round"))
    answered = answered.exclude(status__in=UNUSED)
    of_pair = ~Q(wording=F("pair__wording")) | ~Q(pair__state=EditionPair.State.SETTLED)
    of_pair |= Q(Exists(answered)) | barred("pair__source", rater)
    waiting = rater.assignments.filter(state=OPEN)
    if edition.quota:
        waiting = waiting.alias(given=scores_given(OuterRef("pair")))
        lost = Q(held_until=None) | Q(held_until__lte=timezone.now()) | Q(given__gte=edition.quota)
        of_pair |= lost & Q(round=INDEPENDENT)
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
        add_assignments(Assignment(rater=rater, probe=probe, round=kind) for probe in probes)


def available_pairs(rater: Member, edition: Edition) -> QuerySet[EditionPair]:
    """What the rater could rate now, with the pairs that they hold."""
    pairs = unrated_pairs(rater)
    return crowd.in_pool(pairs, edition, rater) if edition.quota else pairs


def deal_pairs(rater: Member, edition: Edition, wanted: int) -> None:
    """Deal `wanted` more pairs if there are any; more when no one else is kept from them."""
    if edition.quota is None:
        wanted = FREE_DEAL
    if (left := allowance(rater)) is not None:
        wanted = min(wanted, left)
    if wanted <= 0:
        return
    deck = decks.kept_deck(rater)
    if len(deck) < wanted:
        deck = decks.cut_deck(edition)
    if _deal(rater, edition, deck, wanted, at_least=wanted):
        return
    # Few pairs are left for this rater. Finding them reads the whole edition.
    deck = list(undealt(available_pairs(rater, edition), rater).values_list("pk", flat=True))
    random.shuffle(deck)
    while deck and not _deal(rater, edition, deck, wanted, at_least=1):
        if edition.quota:
            crowd.mark_full(edition, deck[: DRAW * wanted])
        deck = deck[DRAW * wanted :]


@transaction.atomic
def _deal(rater: Member, edition: Edition, deck: list[int], wanted: int, at_least: int) -> bool:
    """Deal from the top of the deck what no other tab or rater has taken meanwhile."""
    _lock(rater)
    top, rest = deck[: DRAW * wanted], deck[DRAW * wanted :]
    pairs, held_until = undealt(unrated_pairs(rater, among=top), rater), None
    if edition.quota:
        crowd.lock_pool(edition)
        pairs = crowd.with_free_places(pairs, edition, rater)
        held_until = timezone.now() + crowd.HOLD
    wordings = dict(pairs.values_list("pk", "wording"))
    if len(wordings) < at_least:
        return False
    free = [pk for pk in top if pk in wordings]
    terms = {"rater_id": rater.pk, "round": INDEPENDENT, "held_until": held_until}
    dealt = [
        Assignment(pair_id=pk, wording=wordings[pk], **terms)
        for pk in free[:wanted][: allowance(rater)]
    ]
    add_assignments(mix_in_hidden(dealt, rater, edition))
    decks.keep_deck(rater, free[wanted:] + rest)
    return True


def add_assignments(assignments: Iterable[Assignment]) -> None:
    names = ("token", "rater", "pair", "probe", "wording", "round", "held_until")
    values = attrgetter("token", "rater_id", "pair_id", "probe_id", "wording")
    stored_time = connection.ops.adapt_datetimefield_value
    rows = [(*values(new), str(new.round), stored_time(new.held_until)) for new in assignments]
    insert_rows(Assignment, names, rows)


def _lock(rater: Member) -> None:
    Member.objects.select_for_update(no_key=True).get(pk=rater.pk)
