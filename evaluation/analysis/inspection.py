"""One result, pair by pair, as far as the reader may see the scores."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from annotation.access import Access
from annotation.models import Study
from annotation.releases.secrecy import hidden_positions, is_visible
from evaluation.models import Column, Result
from lexcore.metrics.analysis import Group, break_down, largest, on_gold_scale, score_band
from lexcore.metrics.bootstrap import RESAMPLES, source_groups
from lexcore.metrics.ranks import Floats
from lexcore.words import Pair
from lexgrade.remembering import remembered

BREAKDOWNS = {"pos": "Part of speech", "relation": "Relation type", "band": "Score band"}
MOST_ERRORS = 15


def listed_results(study: Study) -> QuerySet[Result]:
    results = Result.objects.filter(column__study=study, entry__withdrawn=False)
    return results.select_related("entry__model", "column__dataset").defer(
        "column__rows", "column__dataset__content"
    )


def find_result(study: Study, result_id: int) -> Result:
    return get_object_or_404(listed_results(study), pk=result_id)


class Miss(NamedTuple):
    """`model` is on the people's scale."""

    pair: Pair
    people: float
    model: float


class VisiblePairs:
    """A column without the rows whose scores are hidden from the reader.

    Whatever is shown pair by pair is computed from these alone, ranks and scales included.
    """

    def __init__(self, column: Column, access: Access) -> None:
        self.column, self.study = column, access.study
        rows = column.dataset.rows() if column.dataset else []
        hidden = hidden_positions(access)
        self.indices = [index for index in column.rows if is_visible(rows[index].sources, hidden)]
        self.rows = [rows[index] for index in self.indices]
        self.scores = np.array([float(row.score) for row in self.rows])
        self.hidden = len(column.rows) - len(self.rows)

    @cached_property
    def groups(self) -> list[int]:
        return source_groups([row.sources for row in self.rows])

    def labels(self, by: str) -> list[str]:
        if by == "band":
            return list(
                map(cache(partial(score_band, scale=self.study.scale)), self.scores.tolist())
            )
        if by == "pos":
            return [row.pos or "not given" for row in self.rows]
        relation = self.column.dataset.relations() if self.column.dataset else {}
        found = ({relation[source] for source in row.sources} for row in self.rows)
        return ["mixed" if len(each) > 1 else "".join(each) or "not given" for each in found]


@dataclass
class Inspection:
    result: Result
    pairs: VisiblePairs

    @cached_property
    def predicted(self) -> Floats:
        if not self.pairs.rows:
            return np.empty(0)
        stored = self.result.entry.predictions.get(dataset=self.result.column.dataset_id)
        return stored.scores[self.pairs.indices]

    @cached_property
    def scaled(self) -> Floats:
        """On the people's scale, and NaN where the model does not know a word."""
        scaled = on_gold_scale(self.pairs.scores, self.predicted)
        return np.where(np.isnan(self.predicted), np.nan, scaled)

    @property
    def errors(self) -> Floats:
        return self.scaled - self.pairs.scores

    def breakdown(self, by: str, resamples: int = RESAMPLES) -> list[Group]:
        pairs = self.pairs
        inputs = pairs.scores, self.predicted, pairs.groups, pairs.labels(by), resamples
        slot = f"breakdown:{self.result.pk}:{by}:{resamples}:{pairs.hidden}"
        return remembered(slot, inputs, lambda: break_down(*inputs))

    def misses(self, rows: list[int]) -> list[Miss]:
        scores, pairs = self.pairs.scores, self.pairs.rows
        return [Miss(pairs[row].pair, float(scores[row]), float(self.scaled[row])) for row in rows]

    def too_high(self) -> list[Miss]:
        return self.misses(largest(self.errors, MOST_ERRORS))

    def too_low(self) -> list[Miss]:
        return self.misses(largest(-self.errors, MOST_ERRORS))

    def unknown(self) -> list[Pair]:
        return [self.pairs.rows[row].pair for row in np.flatnonzero(np.isnan(self.predicted))]


def inspect(result: Result, access: Access) -> Inspection:
    return Inspection(result, VisiblePairs(result.column, access))
