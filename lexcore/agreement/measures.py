"""Pairwise-IAA, Mean-IAA and Krippendorff's alpha."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lexcore.agreement.bootstrap import for_couples, interval, resample_weights
from lexcore.agreement.correlations import Correlations, correlate, levels
from lexcore.agreement.ratings import Array, Ratings

_BLOCK_NUMBERS = 1_000_000  # Bounds the arrays of one step, so that they stay in the cache.


class Figure(NamedTuple):
    value: float | None = None
    interval: tuple[float, float] | None = None


class Correlation(NamedTuple):
    """Spearman's ρ, and the number of pairs that it rests on."""

    rho: float | None = None
    pairs: int = 0


@dataclass(frozen=True)
class Agreement:
    """`with_rest` holds each rater's correlation with the mean of the others, by rater id."""

    raters: int
    pairs: int
    ratings: int
    with_rest: dict[int, Correlation]
    pairwise: Figure = field(default_factory=Figure)
    mean: Figure = field(default_factory=Figure)
    alpha: Figure = field(default_factory=Figure)
    _between: Correlations | None = None
    _positions: dict[int, int] = field(default_factory=dict)

    def between(self, rater: int, other: int) -> Correlation:
        if self._between is None or not {rater, other} <= self._positions.keys():
            return Correlation()
        first, second = sorted((self._positions[rater], self._positions[other]))
        group = first * len(self._positions) + second
        groups, sizes, rho = self._between
        at = int(groups.searchsorted(group))
        if at == len(groups) or groups[at] != group:
            return Correlation()
        return Correlation(_defined(rho[at]), int(sizes[at]))

    def matrix(self, raters: Sequence[int]) -> list[list[Correlation]]:
        """The rater-by-rater table for these rater ids. Its diagonal is undefined."""
        return [[self.between(rater, other) for other in raters] for rater in raters]


def measure_agreement(ratings: Ratings, *, intervals: bool = True, seed: int = 0) -> Agreement:
    sizes = len(ratings.rater_ids), len(ratings.pair_ids), len(ratings.score)
    with_rest = dict.fromkeys(ratings.rater_ids.tolist(), Correlation())
    shared = ratings.shared()
    if not len(shared.score):
        return Agreement(*sizes, with_rest)
    counts = shared.counts()
    weights = resample_weights(counts, seed) if intervals else np.ones((len(counts), 1), np.float32)
    pairwise, between = _average(
        _each_two_raters(shared, for_couples(weights, len(shared.rater_ids)))
    )
    mean, rest = _average(_each_rater_and_rest(shared, weights))
    ids = shared.rater_ids.tolist()
    for position, size, rho in zip(*rest, strict=True):
        with_rest[ids[position]] = Correlation(_defined(rho), int(size))
    figures = _figure(pairwise), _figure(mean), _figure(_alpha(shared, weights))
    return Agreement(*sizes, with_rest, *figures, between, {id_: i for i, id_ in enumerate(ids)})


def _each_two_raters(ratings: Ratings, weights: Array) -> Iterator[Correlations]:
    level = levels(ratings.score)
    # A rating is compared with those of the same pair that follow it.
    partners = ratings.counts().cumsum()[ratings.pair] - np.arange(len(level)) - 1
    for block in _rater_blocks(ratings, partners, weights):
        repeats = partners[block]
        first = block.repeat(repeats)
        second = first + 1 + np.arange(len(first)) - (repeats.cumsum() - repeats).repeat(repeats)
        group = ratings.rater[first] * len(ratings.rater_ids) + ratings.rater[second]
        yield correlate(group, level[first], level[second], ratings.pair[first], weights)


def _each_rater_and_rest(ratings: Ratings, weights: Array) -> Iterator[Correlations]:
    totals = np.bincount(ratings.pair, ratings.score)[ratings.pair]
    rest = levels((totals - ratings.score) / (ratings.counts()[ratings.pair] - 1))
    level = levels(ratings.score)
    for block in _rater_blocks(ratings, np.ones_like(level), weights):
        yield correlate(
            ratings.rater[block], level[block], rest[block], ratings.pair[block], weights
        )


def _rater_blocks(ratings: Ratings, comparisons: Array, weights: Array) -> list[Array]:
    """The ratings that have comparisons to make, in blocks of whole raters."""
    work = np.bincount(ratings.rater, comparisons)
    size = _BLOCK_NUMBERS // max(weights.shape[1], 20)
    block_of_rater = ((work.cumsum() - work) // size).astype(np.int32)
    busy = np.flatnonzero(comparisons)
    block = block_of_rater[ratings.rater[busy]]
    order = np.argsort(block, kind="stable")
    return np.split(busy[order], np.flatnonzero(np.diff(block[order])) + 1)


def _average(blocks: Iterator[Correlations]) -> tuple[Array, Correlations]:
    """The mean defined correlation under each weighting, and the unweighted ones themselves."""
    totals, counts, plain = [], [], []
    for groups, sizes, rho in blocks:
        totals.append(np.nansum(rho, axis=0))
        counts.append((~np.isnan(rho)).sum(axis=0))
        plain.append((groups, sizes, rho[:, 0].copy()))
    with np.errstate(invalid="ignore"):
        means = np.sum(totals, axis=0) / np.sum(counts, axis=0)
    return means, Correlations(*map(np.concatenate, zip(*plain, strict=True)))


def _alpha(ratings: Ratings, weights: Array) -> Array:
    """Krippendorff's alpha for interval data, under each weighting."""
    score, counts = ratings.score - np.median(ratings.score), ratings.counts()
    sums, squares = np.bincount(ratings.pair, score), np.bincount(ratings.pair, score**2)
    within = (counts * squares - sums**2) / (counts - 1)
    n, total, total_squares, observed = np.stack([counts, sums, squares, within]) @ weights
    expected = (n * total_squares - total**2) / (n - 1)
    # One pair alone gives 0 whatever its scores.
    defined = (expected > 1e-12 * total_squares) & (len(counts) > 1)
    return 1 - np.divide(observed, expected, out=np.full_like(n, np.nan), where=defined)


def _figure(values: Array) -> Figure:
    value = _defined(values[0])
    return Figure() if value is None else Figure(value, interval(value, values[1:]))


def _defined(value: float) -> float | None:
    return None if np.isnan(value) else float(value)
