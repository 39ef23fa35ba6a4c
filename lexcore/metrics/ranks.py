"""Spearman's correlation, on one sample or on many resamples at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Weights = NDArray[np.int32]


class Ranking:
    """Values sorted once, so that ranking them again under new weights needs no sort."""

    def __init__(self, values: ArrayLike) -> None:
        values = np.asarray(values, dtype=float)
        self._order = np.argsort(values)
        ordered = values[self._order]
        self._below, self._up_to = np.empty((2, len(values)), np.intp)
        self._below[self._order] = ordered.searchsorted(ordered, side="left")
        self._up_to[self._order] = ordered.searchsorted(ordered, side="right")

    def average(self) -> Floats:
        """Ranks from 1, with ties sharing their mean rank."""
        return (self._below + self._up_to + 1) / 2

    def centred(self, weights: Weights) -> Floats:
        """Twice each item's distance from the mean rank, when it occurs `weights[row, item]` times.

        These are whole numbers, so a constant resample has a variance of exactly 0.
        """
        running = np.zeros((len(weights), len(self._order) + 1), np.int32)
        weights.take(self._order, axis=1).cumsum(axis=1, dtype=np.int32, out=running[:, 1:])
        ranks = running.take(self._below, axis=1)
        ranks += running.take(self._up_to, axis=1)
        ranks -= running[:, -1:]
        return ranks.astype(float)


def average_ranks(values: ArrayLike) -> Floats:
    return Ranking(values).average()


def weighted_spearman(first: Ranking, second: Ranking, weights: Weights) -> Floats:
    """ρ for each row of `weights`, as if each item were repeated that often. NaN if undefined."""
    x, y, times = first.centred(weights), second.centred(weights), weights.astype(float)
    weighted = times * x
    variances = _row_dots(weighted, x) * _row_dots(times * y, y)
    with np.errstate(invalid="ignore"):
        return np.clip(_row_dots(weighted, y) / np.sqrt(variances), -1, 1)


def _row_dots(first: Floats, second: Floats) -> Floats:
    """Not `vecdot`: on long rows, BLAS spins up every core and gains no time."""
    return np.einsum("ij,ij->i", first, second)


def spearman(first: ArrayLike, second: ArrayLike) -> float | None:
    """ρ over the items that both sides have. None if either side is constant there."""
    first, second = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    both = ~(np.isnan(first) | np.isnan(second))
    weights = np.ones((1, int(both.sum())), np.int32)
    [rho] = weighted_spearman(Ranking(first[both]), Ranking(second[both]), weights)
    return None if np.isnan(rho) else float(rho)
