"""Spearman's correlation, on one sample or on many resamples at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


class Ranking:
    """Values sorted once, so that ranking them again under new weights needs no sort."""

    def __init__(self, values: ArrayLike) -> None:
        values = np.asarray(values, dtype=float)
        self._order = np.argsort(values)
        ordered = values[self._order]
        self._below = np.searchsorted(ordered, values, side="left")
        self._up_to = np.searchsorted(ordered, values, side="right")

    def average(self) -> Floats:
        """Ranks from 1, with ties sharing their mean rank."""
        return (self._below + self._up_to + 1) / 2

    def centred(self, weights: Floats) -> Floats:
        """Twice each item's distance from the mean rank, when it occurs `weights[row, item]` times.

        Whole weights give whole numbers, so a constant resample has a variance of exactly 0.
        """
        running = np.zeros((len(weights), len(self._order) + 1))
        np.cumsum(weights.take(self._order, axis=1), axis=1, out=running[:, 1:])
        ranks = running.take(self._below, axis=1)
        ranks += running.take(self._up_to, axis=1)
        ranks -= running[:, -1:]
        return ranks


def average_ranks(values: ArrayLike) -> Floats:
    return Ranking(values).average()


def weighted_correlation(first: Floats, second: Floats, weights: Floats) -> Floats:
    """Pearson's r for each row of two `Ranking.centred` results. NaN where it is undefined."""
    weighted = weights * first
    covariance = np.vecdot(weighted, second)
    variances = np.vecdot(weighted, first) * np.vecdot(weights * second, second)
    with np.errstate(invalid="ignore"):
        return np.clip(covariance / np.sqrt(variances), -1, 1)


def weighted_spearman(first: Ranking, second: Ranking, weights: Floats) -> Floats:
    """ρ for each row of `weights`, as if each item were repeated that often."""
    return weighted_correlation(first.centred(weights), second.centred(weights), weights)


def spearman(first: ArrayLike, second: ArrayLike) -> float | None:
    """ρ over the items that both sides have. None if either side is constant there."""
    first, second = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    both = ~(np.isnan(first) | np.isnan(second))
    weights = np.ones((1, int(both.sum())))
    [rho] = weighted_spearman(Ranking(first[both]), Ranking(second[both]), weights)
    return None if np.isnan(rho) else float(rho)
