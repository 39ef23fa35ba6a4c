"""An edition's ratings as arrays, and figures remembered for as long as those stay the same."""

import hashlib
from collections.abc import Callable
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from django.core.cache import cache
from django.db import connection
from django.db.models import Case, QuerySet, When

from annotation.models import Edition, Member, Rating
from annotation.rating.counted import counted_ratings
from lexcore.agreement import Ratings
from lexcore.agreement.ratings import Array

Figures = TypeVar("Figures")


def fetch_columns(rows: QuerySet, *columns: Any, dtype: type = np.int64) -> Array:
    """One array row a database row, read without building an object for each."""
    sql, parameters = rows.values_list(*columns).query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        values = chain.from_iterable(chain.from_iterable(iter(lambda: cursor.fetchmany(5000), [])))
        return np.fromiter(values, dtype).reshape(-1, len(columns))


class Scores:
    """The counted ratings of both rounds, read in one query so that they fit together."""

    def __init__(self, edition: Edition, flipped: Member | None = None) -> None:
        self.edition = edition
        is_review = Case(When(round=Rating.Round.REVIEW, then=1), default=0)
        ratings = counted_ratings(edition, flipped)
        self.rows = fetch_columns(ratings, "rater", "pair", "score", is_review)
        self.reviews = int(self.rows[:, 3].sum())

    def independent(self) -> Ratings:
        return Ratings.of(*self.rows[self.rows[:, 3] == 0, :3].T)

    def reviewed(self) -> Ratings:
        """As a release has them: a review replaces the rater's first score."""
        rater, pair, _, is_review = self.rows.T
        order = np.lexsort((-is_review, pair, rater))
        rows = self.rows[order]
        first_of_cell = np.diff(rows[:, :2], axis=0, prepend=-1).any(axis=1)
        return Ratings.of(*rows[first_of_cell, :3].T)

    def shares(self) -> list[float]:
        return score_shares(self.rows[self.rows[:, 3] == 0, 2], self.edition.study.scale)

    def remember(self, compute: Callable[["Scores"], Figures]) -> Figures:
        """Kept under a hash of the ratings themselves, so it cannot be stale."""
        key = f"{compute.__module__}.{compute.__qualname__}:{self.edition.pk}"
        digest = hashlib.sha256(self.rows.tobytes()).digest()
        known, figures = cache.get(key, (None, None))
        if known != digest:
            figures = compute(self)
            cache.set(key, (digest, figures), timeout=24 * 3600)
        return figures


def score_shares(scores: Array, scale: range) -> list[float]:
    """The share of each point of the scale among the scores."""
    return (np.bincount(scores, minlength=scale.stop)[scale] / max(len(scores), 1)).tolist()


def pair_means(ratings: Ratings) -> Array:
    """In the order of `ratings.pair_ids`."""
    return np.bincount(ratings.pair, ratings.score) / ratings.counts()
