"""Costly figures, kept under a hash of all that they are computed from, so none can be stale."""

import hashlib
import pickle
from collections.abc import Callable

from django.core.cache import cache


def remembered[Figures](slot: str, inputs: object, compute: Callable[[], Figures]) -> Figures:
    """A slot holds the figures of its latest inputs alone, in each process."""
    digest = hashlib.sha256(pickle.dumps(inputs, protocol=5)).digest()
    known, figures = cache.get(slot, (None, None))
    if known != digest:
        figures = compute()
        cache.set(slot, (digest, figures), timeout=24 * 3600)
    return figures
