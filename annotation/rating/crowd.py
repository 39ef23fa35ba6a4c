"""Sharing out pairs when each needs only a quota of ratings."""

from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import OuterRef, QuerySet

from annotation.models import Edition, EditionPair, Member
from annotation.models.pairs import draw_lot
from annotation.rating.pool import places_held, scores_given, undealt_pairs

HOLD = timedelta(minutes=30)
STEP = 100


def lock_pool(edition: Edition) -> Edition:
    """Make others who deal from this edition's pool wait. Needs a transaction."""
    return Edition.objects.select_for_update(no_key=True).get(pk=edition.pk)


def with_free_places(
    pairs: QuerySet[EditionPair], quota: int, rater: Member
) -> QuerySet[EditionPair]:
    taken = scores_given(OuterRef("pk")) + places_held(OuterRef("pk"), rater)
    return pairs.alias(taken=taken).filter(taken__lt=quota)


def unmarked(pairs: QuerySet[EditionPair], edition: Edition) -> QuerySet[EditionPair]:
    """The pairs, less those known to have their quota."""
    return pairs.filter(has_quota=False) if edition.pool_terms == _terms(edition) else pairs


def find_free_pairs(rater: Member, edition: Edition, quota: int, count: int) -> list[int]:
    """Up to `count` pairs with a free place, from a random point in the pool.

    Full pairs met on the way are marked, so that the search stays short as the pool fills.
    """
    _forget_outdated_marks(edition)
    found: list[int] = []
    for step in _walk(undealt_pairs(rater).filter(has_quota=False)):
        pairs = EditionPair.objects.filter(pk__in=step)
        free = list(with_free_places(pairs, quota, rater).values_list("pk", flat=True))
        _mark_full(edition, quota, pairs.exclude(pk__in=free))
        found += free
        if len(found) >= count:
            break
    return found[:count]


def _walk(pool: QuerySet[EditionPair]) -> Iterator[list[int]]:
    start = draw_lot()
    for part in (pool.filter(lot__gte=start), pool.filter(lot__lt=start)):
        rest = part
        while step := list(rest.order_by("lot", "pk").values_list("lot", "pk")[:STEP]):
            yield [pk for _, pk in step]
            lot, pk = step[-1]
            rest = part.filter(lot__gte=lot).exclude(lot=lot, pk__lte=pk)


def _mark_full(edition: Edition, quota: int, pairs: QuerySet[EditionPair]) -> None:
    full = pairs.alias(given=scores_given(OuterRef("pk"))).filter(given__gte=quota)
    if full.exists():
        with transaction.atomic():
            if lock_pool(edition).pool_terms == edition.pool_terms:
                # Locked first, so that the count below sees a correction that frees a place.
                list(pairs.select_for_update(no_key=True).order_by("pk").values_list("pk"))
                full.update(has_quota=True)


def _terms(edition: Edition) -> str:
    excluded = edition.members.filter(excluded=True).values_list("pk", flat=True)
    return f"{edition.quota} {list(excluded)}"


def _forget_outdated_marks(edition: Edition) -> None:
    terms = _terms(edition)
    if edition.pool_terms != terms:
        with transaction.atomic():
            Edition.objects.filter(pk=edition.pk).update(pool_terms=terms)
            edition.pairs.filter(has_quota=True).update(has_quota=False)
        edition.pool_terms = terms
