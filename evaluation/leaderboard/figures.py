"""Reading stored results as the figures that a leaderboard shows."""

from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet

from annotation.access import Access
from annotation.releases.secrecy import hiding_releases
from evaluation.models import Result
from evaluation.models.result import REPLICATE_TYPE
from lexcore.metrics.bootstrap import Interval, interval
from lexcore.metrics.ranks import Floats
from lexcore.metrics.significance import LEVEL

DIGITS_WHEN_HIDDEN = 3


@dataclass(slots=True)
class Figure:
    """A result, or the mean of the results of several seeds, whose deviation is `spread`."""

    result_id: int
    value: float | None
    interval: Interval | None
    coverage: float
    covered_value: float | None
    replicates: Floats = field(repr=False)
    runs: int = 1
    spread: float | None = None
    rank: int | None = None
    p_value: float | None = None

    @property
    def with_leader(self) -> bool:
        """Whether it leads, or cannot be told apart from the one that does."""
        return self.rank == 1 or (self.p_value is not None and self.p_value >= LEVEL)


class Place(NamedTuple):
    entry_id: int
    column_id: int


def read_figures(results: QuerySet[Result]) -> dict[Place, Figure]:
    fields = ("pk", "value", "low", "high", "coverage", "covered_value", "replicates")
    rows = results.order_by().values_list("entry_id", "column_id", *fields)
    return {
        Place(entry, column): Figure(
            pk,
            value,
            None if low is None or high is None else (low, high),
            coverage,
            covered,
            np.frombuffer(replicates, REPLICATE_TYPE),
        )
        for entry, column, pk, value, low, high, coverage, covered, replicates in rows
    }


def mean_figure(runs: list[Figure]) -> Figure:
    """The runs met the same resamples, so the mean of their replicates is their mean's."""
    if len(runs) == 1:
        return runs[0]
    values = [run.value for run in runs if run.value is not None]
    covered = [run.covered_value for run in runs if run.covered_value is not None]
    defined = len(values) == len(runs)
    replicates = np.mean([run.replicates for run in runs], axis=0)
    return Figure(
        result_id=runs[0].result_id,
        value=fmean(values) if defined else None,
        interval=interval(replicates) if defined else None,
        coverage=fmean(run.coverage for run in runs),
        covered_value=fmean(covered) if len(covered) == len(runs) else None,
        replicates=replicates,
        runs=len(runs),
        spread=stdev(values) if defined else None,
    )


def digits_for(access: Access) -> int | None:
    """All the digits of one ρ would let a crafted submission read many hidden scores at once."""
    hides = not access.is_manager and hiding_releases(access.study).exists()
    return DIGITS_WHEN_HIDDEN if hides else None
