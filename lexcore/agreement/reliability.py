"""How far the mean scores would repeat with other raters."""

import math
from typing import NamedTuple

import numpy as np

from lexcore.agreement.correlations import correlate, levels
from lexcore.agreement.ratings import Array, Ratings

_FEWEST_SPLITS, _MOST_SPLITS = 3, 20
_WORK = 500_000  # Splits × ratings.


class Reliability(NamedTuple):
    """`halves` is ρ between two halves' means; `single` and `value` step it to one rater and to
    the `raters` that a pair has (their harmonic mean), by Spearman-Brown."""

    halves: float
    single: float
    value: float
    raters: float

    @property
    def ceiling(self) -> float:
        """The correlation with these means to expect of a model that knew the true scores."""
        return math.sqrt(self.value)

    def raters_needed(self, target: float) -> int | None:
        """Ratings a pair, in all, for a reliability of `target`."""
        if not 0 < target < 1:
            return None
        needed = target * (1 - self.single) / (self.single * (1 - target))
        return max(1, math.ceil(round(needed, 9)))


def split_half(ratings: Ratings, *, seed: int = 0) -> Reliability | None:
    """The mean over random splits of the raters. None if the halves do not correlate above 0."""
    shared = ratings.shared()
    if not len(shared.score):
        return None
    random = np.random.default_rng(seed)
    splits = min(max(_WORK // len(shared.score), _FEWEST_SPLITS), _MOST_SPLITS)
    rho = np.array([_correlate_halves(shared, random) for _ in range(splits)])
    if np.isnan(rho).all() or (halves := float(np.nanmean(rho))) <= 0:
        return None
    single = _spearman_brown(halves, 1 / _harmonic_mean(shared.counts() // 2))
    raters = _harmonic_mean(ratings.counts())
    return Reliability(halves, single, _spearman_brown(single, raters), raters)


def _correlate_halves(ratings: Ratings, random: np.random.Generator) -> float:
    """Each pair's raters are dealt out in one random order; an odd one out is left over."""
    raters, counts = len(ratings.rater_ids), ratings.counts()
    order = np.argsort(ratings.pair * raters + random.permutation(raters)[ratings.rater])
    score, half = ratings.score[order], counts // 2
    place = np.arange(len(score)) - (counts.cumsum() - counts)[ratings.pair]
    side = place // half[ratings.pair]
    first, second = (levels(np.bincount(ratings.pair, score * (side == s)) / half) for s in (0, 1))
    pairs = np.arange(len(counts))
    return correlate(0 * pairs, first, second, pairs, np.ones((len(pairs), 1))).rho.item()


def _spearman_brown(reliability: float, factor: float) -> float:
    return min(1.0, factor * reliability / (1 + (factor - 1) * reliability))


def _harmonic_mean(counts: Array) -> float:
    return float(1 / np.mean(1 / counts))
