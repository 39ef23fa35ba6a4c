"""The pairs that each rater is dealt next, shuffled.

A deck only suggests: dealing checks each pair again, so any process can keep or lose its own.
"""

import random

from django.core.cache.backends.locmem import LocMemCache

from annotation.models import Edition, EditionPair, Member
from annotation.models.pairs import draw_lot

SIZE = 2000

_decks = LocMemCache("decks", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 500}})


def cut_deck(edition: Edition) -> list[int]:
    """Pairs from a random point in the pool, whoever has rated them."""
    pool = edition.pairs.filter(state=EditionPair.State.SETTLED, has_quota=False)
    ids, start = pool.order_by("lot").values_list("pk", flat=True), draw_lot()
    deck = list(ids.filter(lot__gte=start)[:SIZE])
    deck += ids.filter(lot__lt=start)[: SIZE - len(deck)]
    random.shuffle(deck)
    return deck


def kept_deck(rater: Member) -> list[int]:
    return list(_decks.get(_name(rater), []))


def keep_deck(rater: Member, ids: list[int]) -> None:
    _decks.set(_name(rater), ids[:SIZE])


def _name(rater: Member) -> str:
    """After a restore, another rater may have the id."""
    return f"{rater.pk}-{rater.joined_at.timestamp()}"
