"""A model's score on a data set. Every model is scored on all of the pairs."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from lexcore.metrics.bootstrap import RESAMPLES, Interval, interval, replicate
from lexcore.metrics.ranks import Floats, Ranking, spearman, weighted_spearman


@dataclass(frozen=True)
class Score:
    """`value` is over all pairs, and `covered_value` over those that the model knows."""

    pairs: int
    covered: int
    value: float | None
    covered_value: float | None
    replicates: Floats = field(repr=False, compare=False)

    @property
    def coverage(self) -> float | None:
        return self.covered / self.pairs if self.pairs else None

    @property
    def interval(self) -> Interval | None:
        return None if self.value is None else interval(self.replicates)


def fill_unknown(predicted: ArrayLike) -> Floats:
    """Give each unknown pair the neutral score: the median of the model's other scores."""
    predicted = np.asarray(predicted, dtype=float)
    unknown = np.isnan(predicted)
    return np.where(unknown, 0.0 if unknown.all() else np.median(predicted[~unknown]), predicted)


def score_graded(
    gold: ArrayLike,
    predicted: ArrayLike,
    groups: ArrayLike | None = None,
    resamples: int = RESAMPLES,
) -> Score:
    """Spearman's ρ. `groups` names each pair's source pair; `resamples=0` skips the interval."""
    predicted = np.asarray(predicted, dtype=float)
    filled = fill_unknown(predicted)
    rankings = Ranking(gold), Ranking(filled)
    return Score(
        pairs=len(predicted),
        covered=int((~np.isnan(predicted)).sum()),
        value=spearman(gold, filled),
        covered_value=spearman(gold, predicted),
        replicates=replicate(
            lambda weights: weighted_spearman(*rankings, weights),
            np.arange(len(predicted)) if groups is None else groups,
            resamples,
        ),
    )


def best_threshold(labels: ArrayLike, predicted: ArrayLike) -> float:
    """The score above which saying "entails" is right most often on these pairs."""
    predicted = np.asarray(predicted, dtype=float)
    known = ~np.isnan(predicted)
    levels, level_of = np.unique(predicted[known], return_inverse=True)
    votes = np.where(np.asarray(labels, dtype=bool)[known], -1.0, 1.0)
    gain_of_rejecting = np.concatenate([[0], np.bincount(level_of, votes).cumsum()])
    cuts = np.concatenate([[-np.inf], (levels[:-1] + levels[1:]) / 2, [np.inf]])
    return float(cuts[gain_of_rejecting.argmax()])


def score_binary(
    labels: ArrayLike,
    predicted: ArrayLike,
    threshold: float,
    groups: ArrayLike | None = None,
    resamples: int = RESAMPLES,
) -> Score:
    """Accuracy at a threshold tuned on other pairs. An unknown pair counts as half right."""
    predicted = np.asarray(predicted, dtype=float)
    known = ~np.isnan(predicted)
    credit = np.where(known, (predicted > threshold) == np.asarray(labels, dtype=bool), 0.5)
    return Score(
        pairs=len(predicted),
        covered=int(known.sum()),
        value=float(credit.mean()) if known.any() else None,
        covered_value=float(credit[known].mean()) if known.any() else None,
        replicates=replicate(
            lambda weights: weights @ credit / weights.sum(axis=1),
            np.arange(len(predicted)) if groups is None else groups,
            resamples,
        ),
    )
