"""Sharing out pairs when each needs only a quota of ratings.

Counting every pair's ratings is slow, so full pairs are marked. A full pair that lacks its mark
does no harm, since dealing counts again. A mark on any other pair would keep it from being rated.
"""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet
from django.db.models.lookups import LessThan

from annotation.models import Edition, EditionPair, Member, Rating
from annotation.rating.pool import holds, places_held, scores_given
from lexgrade.database import id_batches

HOLD = timedelta(minutes=30)


def lock_pool(edition: Edition) -> Edition:
    """Make others who deal from this edition's pool wait. Needs a transaction."""
    return Edition.objects.select_for_update(no_key=True).get(pk=edition.pk)


def with_free_places(
    pairs: QuerySet[EditionPair], edition: Edition, rater: Member
) -> QuerySet[EditionPair]:
    """For a few pairs: it counts the ratings of each."""
    return pairs.filter(_has_a_place(edition, rater))


def in_pool(pairs: QuerySet[EditionPair], edition: Edition, rater: Member) -> QuerySet[EditionPair]:
    """`with_free_places` for a whole edition: it counts only for pairs that someone holds."""
    update_marks(edition)
    held = holds(but_for=rater).filter(rater__edition=edition).values("pair")
    # Not `=False`, which reads the table through the pool's index, in a slow and random order.
    return pairs.filter(~Q(pk__in=held) | _has_a_place(edition, rater), has_quota__lt=True)


def update_marks(edition: Edition) -> None:
    """Look at the pairs that were rated since the last time, or at all if the terms changed."""
    if edition.pool_terms != _terms(edition):
        _forget_marks(edition)
    unseen = Rating.objects.filter(pk__gt=edition.pool_marked_to)
    if latest := unseen.order_by("-pk").values_list("pk", flat=True).first():
        rated = edition.pairs.filter(pk__in=unseen.values("pair"), has_quota=False)
        mark_full(edition, rated.values_list("pk", flat=True))
        same = Edition.objects.filter(quota=edition.quota, pool_terms=edition.pool_terms)
        same.filter(pk=edition.pk).update(pool_marked_to=latest)
        edition.pool_marked_to = latest


def mark_full(edition: Edition, ids: Iterable[int]) -> None:
    for step in id_batches(ids):
        pairs = EditionPair.objects.filter(pk__in=step)
        full = pairs.alias(given=scores_given(OuterRef("pk"))).filter(given__gte=edition.quota)
        if full.exists():
            with transaction.atomic():
                now = lock_pool(edition)
                if now.quota != edition.quota or now.pool_terms != _terms(now):
                    return
                # Locked first, so that the count below sees a correction that frees a place.
                _lock(pairs)
                full.update(has_quota=True)


def _has_a_place(edition: Edition, rater: Member) -> Q:
    taken = scores_given(OuterRef("pk")) + places_held(OuterRef("pk"), rater)
    return Q(LessThan(taken, edition.quota))


def _lock(pairs: QuerySet[EditionPair]) -> None:
    """In the order of `settling.lock_pairs`. An update would take them in any."""
    list(pairs.select_for_update(no_key=True).order_by("pk").values_list("pk"))


def _terms(edition: Edition) -> str:
    excluded = edition.members.filter(excluded=True).values_list("pk", flat=True)
    return f"{edition.quota} {list(excluded)}"


@transaction.atomic
def _forget_marks(edition: Edition) -> None:
    now = lock_pool(edition)
    if now.pool_terms != (terms := _terms(now)):
        now.pool_terms, now.pool_marked_to = terms, 0
        now.save(update_fields=["pool_terms", "pool_marked_to"])
        marked = edition.pairs.filter(has_quota=True)
        _lock(marked)
        marked.update(has_quota=False)
    edition.pool_terms, edition.pool_marked_to = now.pool_terms, now.pool_marked_to
