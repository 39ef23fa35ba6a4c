"""How far the mean scores would repeat with other raters."""

import math
from typing import NamedTuple

import numpy as np

from lexcore.agreement.bootstrap import interval, resample_weights
from lexcore.agreement.correlations import correlate, levels
from lexcore.agreement.ratings import Array, Ratings

_FEWEST_SPLITS, _MOST_SPLITS = 3, 20
_WORK = 500_000  # Splits × ratings.
_MOST_RESAMPLES = 100


class Reliability(NamedTuple):
    """`halves` is ρ between two halves' means; `single` and `value` step it to one rater and to
    the `raters` that a pair has (their harmonic mean), by Spearman-Brown.
    `interval` is that of `value`."""

    halves: float
    single: float
    value: float
    raters: float
    interval: tuple[float, float] | None = None

    @property
    def ceiling(self) -> float:
        """The correlation with these means to expect of a model that knew the true scores."""
        return math.sqrt(self.value)

    @property
    def ceiling_interval(self) -> tuple[float, float] | None:
        return self.interval and (math.sqrt(self.interval[0]), math.sqrt(self.interval[1]))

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
    weights = resample_weights(shared.counts(), seed, _MOST_RESAMPLES)
    rho = np.array([_correlate_halves(shared, random, weights) for _ in range(splits)])
    if np.isnan(rho[:, 0]).all() or (halves := float(np.nanmean(rho[:, 0]))) <= 0:
        return None
    half, raters = _harmonic_mean(shared.counts() // 2), _harmonic_mean(ratings.counts())
    single, bounds = _spearman_brown(halves, 1 / half), interval(halves, rho[:, 1:].mean(axis=0))
    if bounds:
        low, high = (_spearman_brown(max(end, 0), raters / half) for end in bounds)
        bounds = low, high
    return Reliability(halves, single, _spearman_brown(single, raters), raters, bounds)


def _correlate_halves(ratings: Ratings, random: np.random.Generator, weights: Array) -> Array:
    """Each pair's raters are dealt out in one random order; an odd one out is left over."""
    raters, counts = len(ratings.rater_ids), ratings.counts()
    order = np.argsort(ratings.pair * raters + random.permutation(raters)[ratings.rater])
    score, half = ratings.score[order], counts // 2
    place = np.arange(len(score)) - (counts.cumsum() - counts)[ratings.pair]
    side = place // half[ratings.pair]
    first, second = (levels(np.bincount(ratings.pair, score * (side == s)) / half) for s in (0, 1))
    pairs = np.arange(len(counts))
    return correlate(0 * pairs, first, second, pairs, weights).rho[0]


def _spearman_brown(reliability: float, factor: float) -> float:
    return min(1.0, factor * reliability / (1 + (factor - 1) * reliability))


def _harmonic_mean(counts: Array) -> float:
    return float(1 / np.mean(1 / counts))
