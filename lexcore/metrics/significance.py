"""Paired tests between models whose replicates come from the same resamples."""

import math
from collections.abc import Sequence

import numpy as np

from lexcore.metrics.bootstrap import interval
from lexcore.metrics.ranks import Floats

LEVEL = 0.05


def paired_p_value(difference: float, replicates: Floats) -> float | None:
    """Two-sided, from the difference of two figures and the difference of their replicates.

    Uses the bootstrap's standard error: counting 1,000 replicates cannot give a p below .001,
    which a correction for hundreds of models needs.
    """
    error = float(replicates.std())
    if math.isnan(error):
        if interval(replicates) is None:
            return None
        error = float(np.nanstd(replicates))
    if error == 0:
        return float(difference == 0)
    return math.erfc(abs(difference) / error / math.sqrt(2))


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values corrected for their number, by Holm's step-down method."""
    order = np.argsort(p_values)
    stepped = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    corrected = np.empty(len(order))
    corrected[order] = np.minimum(np.maximum.accumulate(stepped), 1)
    return corrected.tolist()


def against_leader(
    values: Sequence[float | None], replicates: Sequence[Floats]
) -> list[float | None]:
    """Each model's corrected p-value for "as good as the best one", which itself gets 1.

    None where a figure is undefined or the pairs are too few to test.
    """
    defined = {model: value for model, value in enumerate(values) if value is not None}
    if not defined:
        return [None] * len(values)
    leader = max(defined, key=defined.__getitem__)
    raw = {
        model: paired_p_value(defined[leader] - value, replicates[leader] - replicates[model])
        for model, value in defined.items()
        if model != leader
    }
    tested = {model: p for model, p in raw.items() if p is not None}
    corrected = dict(zip(tested, holm(list(tested.values())), strict=True)) | {leader: 1.0}
    return [corrected.get(model) for model in range(len(values))]
