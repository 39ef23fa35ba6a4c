from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def distinct(keys: Array) -> tuple[Array, Array]:
    """The sorted distinct whole numbers, and each key's place among them."""
    if not len(keys) or int(keys.max()) - int(low := keys.min()) > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    # Keys that lie close together need no sorting.
    present = np.bincount(offsets := keys - low) > 0
    return np.flatnonzero(present) + low, (present.cumsum() - 1)[offsets]


@dataclass(frozen=True)
class Ratings:
    """The filled cells of a raters × pairs table, sorted by pair and then by rater.

    `rater` and `pair` hold positions in `rater_ids` and `pair_ids`.
    """

    rater: Array
    pair: Array
    score: Array
    rater_ids: Array
    pair_ids: Array

    @classmethod
    def of(cls, raters: ArrayLike, pairs: ArrayLike, scores: ArrayLike) -> Ratings:
        """From parallel lists, one entry a rating. The ids are any whole numbers."""
        rater_ids, rater = distinct(np.asarray(raters, dtype=np.int64))
        pair_ids, pair = distinct(np.asarray(pairs, dtype=np.int64))
        cells, order = np.unique(pair * len(rater_ids) + rater, return_index=True)
        if len(cells) < len(rater):
            raise ValueError("a rater has two scores for one pair")
        score = np.asarray(scores, dtype=np.float64)
        return cls(rater[order], pair[order], score[order], rater_ids, pair_ids)

    def revised(self, raters: Array, pairs: Array, scores: Array) -> Ratings:
        """With other scores in some of the filled cells, which are given by their ids."""
        width, score = len(self.rater_ids), self.score.copy()
        cells = self.pair_ids.searchsorted(pairs) * width + self.rater_ids.searchsorted(raters)
        score[(self.pair * width + self.rater).searchsorted(cells)] = scores
        return replace(self, score=score)

    def where(self, keep: Array) -> Ratings:
        raters, pairs = self.rater_ids[self.rater[keep]], self.pair_ids[self.pair[keep]]
        return self.of(raters, pairs, self.score[keep])

    def shared(self) -> Ratings:
        """Only the pairs that several raters rated: the others say nothing of agreement."""
        keep = self.counts()[self.pair] > 1
        return self if keep.all() else self.where(keep)

    def counts(self) -> Array:
        """How many ratings each pair has."""
        return np.bincount(self.pair)
