"""Many Spearman correlations at once, each under many weightings of the pairs.

A resample is a weight for each pair. Scores take few values, so the ratings collapse into a small
table of counts, and a resample's ranks come from that table's margins with no sorting.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array

from lexcore.agreement.ratings import Array, distinct

MIN_SHARED_PAIRS = 3  # Two points always correlate perfectly.


class Correlations(NamedTuple):
    """For each group: its size, and ρ under each weighting, NaN where undefined."""

    groups: Array
    sizes: Array
    rho: Array


def levels(values: Array) -> Array:
    """Dense ranks from 0. Means that differ only by rounding error tie."""
    rounded = values.round(9)
    return np.unique(rounded).searchsorted(rounded)


def correlate(group: Array, x: Array, y: Array, pair: Array, weights: Array) -> Correlations:
    """Correlate the levels `x` and `y` within each group. `weights` is pairs × weightings.

    The first weighting is all ones.
    """
    x_levels, y_levels = int(x.max()) + 1, int(y.max()) + 1
    cells, add_cells = _adder((group * x_levels + x) * y_levels + y, pair, len(weights))
    counts = (add_cells @ weights).astype(np.float64)
    cell_group, cell_y = cells // (x_levels * y_levels), cells % y_levels
    xs = _Margin(cells // y_levels, x_levels, counts)
    ys = _Margin(cell_group * y_levels + cell_y, y_levels, counts)
    counts *= ys.add.T @ ys.ranks
    covariance = xs.add_groups @ (xs.ranks * (xs.add @ counts))
    spread = np.sqrt(xs.squares * ys.squares)
    defined = (spread > 0) & (xs.totals >= MIN_SHARED_PAIRS)
    rho = np.divide(covariance, spread, out=np.full_like(spread, np.nan), where=defined)
    return Correlations(xs.groups, xs.totals[:, 0].astype(np.int64), rho.clip(-1, 1))


class _Margin:
    """The mid-rank of each level within its group, centred on the group's mean rank."""

    def __init__(self, keys: Array, levels: int, cell_counts: Array) -> None:
        margins, self.add = _adder(keys, np.arange(len(keys)), len(keys))
        self.groups, self.add_groups = _adder(
            margins // levels, np.arange(len(margins)), len(margins)
        )
        counts = self.add @ cell_counts
        self.totals = self.add_groups @ counts
        middles = self.totals.cumsum(axis=0) - self.totals / 2
        self.ranks = counts.cumsum(axis=0) - counts / 2 - self.add_groups.T @ middles
        self.squares = self.add_groups @ (counts * self.ranks**2)


def _adder(keys: Array, rows: Array, row_count: int) -> tuple[Array, coo_array]:
    """The distinct keys, and the matrix that adds up the rows that belong to each."""
    found, places = distinct(keys)
    ones = np.ones(len(keys), np.float32)
    return found, coo_array((ones, (places, rows)), shape=(len(found), row_count))
