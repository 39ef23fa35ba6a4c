"""Where a model goes wrong: figures on groups of pairs, and its worst errors."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lexcore.metrics.bootstrap import RESAMPLES, Interval
from lexcore.metrics.ranks import Floats, average_ranks
from lexcore.metrics.scoring import fill_unknown, score_graded


class Group(NamedTuple):
    """`people` and `model` are mean scores, both on the people's scale."""

    label: str
    pairs: int
    coverage: float
    value: float | None
    interval: Interval | None
    people: float
    model: float


def on_gold_scale(gold: Floats, predicted: Floats) -> Floats:
    """Each prediction as the gold score of the same rank, since ρ knows only the model's order."""
    if not len(gold):
        return gold
    ranks = average_ranks(fill_unknown(predicted))
    return np.interp(ranks, np.arange(1, len(gold) + 1), np.sort(gold))


def break_down(
    gold: Floats,
    predicted: Floats,
    groups: Sequence[int],
    labels: Sequence[str],
    resamples: int = RESAMPLES,
) -> list[Group]:
    """The figures of each label's pairs. Unknown pairs keep the neutral score of the whole set."""
    members = defaultdict(list)
    for row, label in enumerate(labels):
        members[label].append(row)
    filled, scaled = fill_unknown(predicted), on_gold_scale(gold, predicted)
    known, group_of = ~np.isnan(predicted), np.asarray(groups)
    found = []
    for label, rows in sorted(members.items()):
        score = score_graded(gold[rows], filled[rows], group_of[rows], resamples)
        coverage, people, model = (float(each[rows].mean()) for each in (known, gold, scaled))
        found.append(Group(label, len(rows), coverage, score.value, score.interval, people, model))
    return found


def score_band(score: float, scale: range) -> str:
    """Bands are a third of the scale wide, and include their lower edge."""
    low, width = scale[0], (scale[-1] - scale[0]) / 3
    band = min(max(int((score - low) / width), 0), 2)
    return f"{round(low + band * width, 1):g} to {round(low + (band + 1) * width, 1):g}"


def largest(amounts: Floats, count: int) -> list[int]:
    """The rows with the largest positive amounts, largest first. NaN is left out."""
    return [int(row) for row in np.argsort(-amounts, kind="stable")[:count] if amounts[row] > 0]
