"""Two results on the same pairs."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F, QuerySet

from annotation.access import Access
from evaluation.analysis.inspection import MOST_ERRORS, Inspection, inspect, listed_results
from evaluation.leaderboard.figures import figure_of
from evaluation.models import Result
from lexcore.errors import InputError
from lexcore.metrics.analysis import Group, largest
from lexcore.metrics.bootstrap import Interval, interval
from lexcore.metrics.significance import LEVEL, paired_p_value
from lexcore.words import Pair


class Difference(NamedTuple):
    """The first figure minus the second. The test is of this one comparison, uncorrected."""

    value: float | None = None
    interval: Interval | None = None
    p_value: float | None = None

    @property
    def is_significant(self) -> bool:
        return self.p_value is not None and self.p_value < LEVEL


class Disagreement(NamedTuple):
    pair: Pair
    people: float
    first: float
    second: float


@dataclass(frozen=True)
class Comparison:
    first: Inspection
    second: Inspection

    def difference(self) -> Difference:
        first, second = figure_of(self.first.result), figure_of(self.second.result)
        if first.value is None or second.value is None:
            return Difference()
        value, replicates = first.value - second.value, first.replicates - second.replicates
        return Difference(value, interval(replicates), paired_p_value(value, replicates))

    def breakdown(self, by: str) -> list[tuple[Group, Group]]:
        return list(zip(self.first.breakdown(by, 0), self.second.breakdown(by, 0), strict=True))

    def first_closer(self) -> list[Disagreement]:
        return self._closer(self.first, self.second)

    def second_closer(self) -> list[Disagreement]:
        return self._closer(self.second, self.first)

    def _closer(self, better: Inspection, worse: Inspection) -> list[Disagreement]:
        rows = largest(abs(worse.errors) - abs(better.errors), MOST_ERRORS)
        both = zip(self.first.misses(rows), self.second.misses(rows), strict=True)
        return [Disagreement(*first, second.model) for first, second in both]


def rivals(result: Result, access: Access) -> QuerySet[Result]:
    """The other results on the same pairs, best first."""
    others = listed_results(access.study).filter(column=result.column).exclude(pk=result.pk)
    return others.defer("replicates").order_by(F("value").desc(nulls_last=True))


def compare(first: Result, second: Result, access: Access) -> Comparison:
    if first.column_id != second.column_id:
        raise InputError("Two results can be compared only on the same pairs.")
    inspection = inspect(first, access)
    return Comparison(inspection, Inspection(second, inspection.pairs))
