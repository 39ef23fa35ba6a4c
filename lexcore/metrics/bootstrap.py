"""A seeded bootstrap that draws whole groups of items, such as the pairs of one source pair."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lexcore.metrics.ranks import Floats, Weights

RESAMPLES = 1000
CELLS_PER_BLOCK = 1 << 14  # Keeps a block's arrays in the processor's cache.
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


def resample_weights(groups: ArrayLike, resamples: int = RESAMPLES) -> Iterator[Weights]:
    """Blocks of rows, one row a resample, that say how often each item was drawn.

    The draws depend on `groups` alone, so every model on a data set meets the same resamples.
    """
    labels, group_of = np.unique(np.asarray(groups), return_inverse=True)
    count = len(labels)
    if not count:
        return
    rows = max(1, CELLS_PER_BLOCK // len(group_of))
    row_starts = (count * np.arange(rows)).repeat(count)
    for start, drawn in zip(range(0, resamples, rows), _draws(count, rows * count), strict=False):
        times = np.bincount(row_starts + drawn, minlength=rows * count).reshape(rows, count)
        yield times[: resamples - start].astype(np.int32).take(group_of, axis=1)


def _draws(count: int, size: int) -> Iterator[NDArray[np.uint32]]:
    """The stream of `RandomState(0).randint(count)`, which rejects one by one and is far slower."""
    # Stored replicates must pair with later ones, and only this generator's stream is frozen.
    random, power_of_two = np.random.RandomState(0), 1 << (count - 1).bit_length()
    kept = np.empty(0, np.uint32)
    while True:
        while len(kept) < size:
            drawn = random.randint(power_of_two, size=size, dtype=np.uint32)
            kept = np.concatenate([kept, drawn.compress(drawn < count)])
        yield kept[:size]
        kept = kept[size:]


def replicate(
    statistic: Callable[[Weights], Floats], groups: ArrayLike, resamples: int = RESAMPLES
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
