"""A seeded bootstrap that draws whole groups of items, such as the pairs of one source pair."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from lexcore.metrics.ranks import Floats

RESAMPLES = 1000
CELLS_PER_BLOCK = 1 << 15  # Keeps a block's arrays in the processor's cache.
LEAST_DEFINED_SHARE = 0.95

Interval = tuple[float, float]


def source_groups(sources: Sequence[Sequence[int]]) -> list[int]:
    """A group for each row, given its source pairs. Rows that share one share a group."""
    parent: dict[int, int] = {}

    def root(source: int) -> int:
        while (above := parent.setdefault(source, source)) != source:
            parent[source], source = parent[above], parent[above]
        return source

    for row in sources:
        for source in row[1:]:
            parent[root(source)] = root(row[0])
    return [root(row[0]) if row else -1 - index for index, row in enumerate(sources)]


def resample_weights(groups: ArrayLike, resamples: int = RESAMPLES) -> Iterator[Floats]:
    """Blocks of rows, one row a resample, that say how often each item was drawn.

    The draws depend on `groups` alone, so every model on a data set meets the same resamples.
    """
    labels, group_of = np.unique(np.asarray(groups), return_inverse=True)
    count = len(labels)
    if not count:
        return
    # Stored replicates must pair with later ones, and only this generator's stream is frozen.
    random = np.random.RandomState(0)
    block = max(1, CELLS_PER_BLOCK // len(group_of))
    for start in range(0, resamples, block):
        rows = min(block, resamples - start)
        drawn = random.randint(count, size=(rows, count), dtype=np.int64)
        drawn += count * np.arange(rows)[:, None]
        times = np.bincount(drawn.ravel(), minlength=rows * count).reshape(rows, count)
        yield times.astype(float).take(group_of, axis=1)


def replicate(
    statistic: Callable[[Floats], Floats], groups: ArrayLike, resamples: int = RESAMPLES
) -> Floats:
    """The statistic on each resample. It is given a block of weights, and answers for each row."""
    blocks = [statistic(weights) for weights in resample_weights(groups, resamples)]
    return np.concatenate(blocks) if blocks else np.full(resamples, np.nan)


def interval(replicates: Floats) -> Interval | None:
    """The 95% percentile interval. None when the sample is so small that many are undefined."""
    defined = np.sort(replicates[~np.isnan(replicates)])
    if not len(defined) or len(defined) < LEAST_DEFINED_SHARE * len(replicates):
        return None
    low, high = np.interp([0.025, 0.975], np.linspace(0, 1, len(defined)), defined)
    return float(low), float(high)
