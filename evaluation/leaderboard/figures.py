"""Reading stored results as the figures that a leaderboard shows."""

from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import Any, NamedTuple

import numpy as np
from django.db.models import QuerySet

from annotation.access import Access
from annotation.releases.secrecy import hiding_releases
from evaluation.models import Result
from evaluation.models.result import REPLICATE_TYPE
from lexcore.metrics.bootstrap import Interval, interval
from lexcore.metrics.ranks import Floats
from lexcore.metrics.significance import LEVEL
from lexgrade.web.tags import percent

DIGITS_WHEN_HIDDEN = 3
_FIELDS = ("pk", "value", "low", "high", "coverage", "covered_value", "replicates")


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
    def coverage_text(self) -> str:
        return percent(self.coverage)

    @property
    def with_leader(self) -> bool:
        """Whether it leads, or cannot be told apart from the one that does."""
        return self.rank == 1 or (self.p_value is not None and self.p_value >= LEVEL)


class Place(NamedTuple):
    entry_id: int
    column_id: int


def read_figures(results: QuerySet[Result]) -> dict[Place, Figure]:
    rows = results.order_by().values_list("entry_id", "column_id", *_FIELDS)
    return {Place(entry, column): _figure(*fields) for entry, column, *fields in rows}


def figure_of(result: Result) -> Figure:
    return _figure(*(getattr(result, name) for name in _FIELDS))


def _figure(*fields: Any) -> Figure:
    pk, value, low, high, coverage, covered_value, packed = fields
    bounds = None if low is None else (low, high)
    return Figure(pk, value, bounds, coverage, covered_value, np.frombuffer(packed, REPLICATE_TYPE))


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


def cut(value: float | None, digits: int | None) -> float | None:
    return value if value is None or digits is None else round(value, digits)


def shown(figure: Figure, digits: int | None) -> dict[str, Any]:
    """The figure as programs get it."""
    return {
        "result": figure.result_id,
        "value": cut(figure.value, digits),
        "interval": figure.interval and [cut(end, digits) for end in figure.interval],
        "coverage": figure.coverage,
        "covered_value": cut(figure.covered_value, digits),
        "runs": figure.runs,
        "spread": cut(figure.spread, digits),
        "rank": figure.rank,
        "p_value": cut(figure.p_value, digits),
        "with_leader": figure.with_leader,
    }
