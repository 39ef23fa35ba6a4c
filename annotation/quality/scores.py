"""An edition's ratings as arrays."""

from functools import cached_property

import numpy as np
from django.db.models import Case, When

from annotation.models import Edition, Member, Rating
from annotation.rating.counted import counted_ratings
from lexcore.agreement import Ratings
from lexcore.agreement.ratings import Array
from lexgrade.database import fetch_columns


class Scores:
    """The counted ratings of both rounds, read in one query so that they fit together."""

    def __init__(self, edition: Edition, flipped: Member | None = None) -> None:
        self.edition = edition
        is_review = Case(When(round=Rating.Round.REVIEW, then=1), default=0)
        ratings = counted_ratings(edition, flipped)
        self.columns = fetch_columns(ratings, "rater", "pair", "score", is_review).T
        self._is_review = self.columns[3] == 1
        self.reviews = int(self._is_review.sum())

    @cached_property
    def independent(self) -> Ratings:
        return Ratings.of(*self.columns[:3].compress(~self._is_review, axis=1))

    @cached_property
    def reviewed(self) -> Ratings:
        """As a release has them: a review replaces the rater's first score."""
        return self.independent.revised(*self.columns[:3, self._is_review])

    def shares(self) -> list[float]:
        return score_shares(self.columns[2][~self._is_review], self.edition.study.scale)


def score_shares(scores: Array, scale: range) -> list[float]:
    """The share of each point of the scale among the scores."""
    return (np.bincount(scores, minlength=scale.stop)[scale] / max(len(scores), 1)).tolist()


def pair_means(ratings: Ratings) -> Array:
    """In the order of `ratings.pair_ids`."""
    return np.bincount(ratings.pair, ratings.score) / ratings.counts()
