from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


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
    def of(cls, raters: ArrayLike, pairs: ArrayLike, scores: ArrayLike) -> "Ratings":
        """From parallel lists, one entry a rating. The ids are any whole numbers."""
        rater_ids, rater = np.unique(np.asarray(raters, dtype=np.int64), return_inverse=True)
        pair_ids, pair = np.unique(np.asarray(pairs, dtype=np.int64), return_inverse=True)
        cells, order = np.unique(pair * len(rater_ids) + rater, return_index=True)
        if len(cells) < len(rater):
            raise ValueError("a rater has two scores for one pair")
        score = np.asarray(scores, dtype=np.float64)
        return cls(rater[order], pair[order], score[order], rater_ids, pair_ids)

    def where(self, keep: Array) -> "Ratings":
        raters, pairs = self.rater_ids[self.rater[keep]], self.pair_ids[self.pair[keep]]
        return self.of(raters, pairs, self.score[keep])

    def without(self, rater_id: int) -> "Ratings":
        return self.where(self.rater_ids[self.rater] != rater_id)

    def shared(self) -> "Ratings":
        """Only the pairs that several raters rated: the others say nothing of agreement."""
        keep = self.counts()[self.pair] > 1
        return self if keep.all() else self.where(keep)

    def counts(self) -> Array:
        """How many ratings each pair has."""
        return np.bincount(self.pair)
