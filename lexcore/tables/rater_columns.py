"""Telling raters' columns from the ids, means and deviations that stand beside them."""

import re
import statistics
from collections import Counter
from collections.abc import Callable, Collection, Sequence

from lexcore.errors import InputError
from lexcore.tables.cells import MAX_RATING, parse_number
from lexcore.tables.columns import column_index
from lexcore.tables.headers import holds_numbers
from lexcore.tables.names import role_of, simplified
from lexcore.tables.table import Table

_SUMMARY_WORDS = {
    *("mean", "avg", "average", "median", "mode", "std", "sd", "stdev", "stddev"),
    *("deviation", "var", "variance", "stderr", "range", "spread", "diff", "difference"),
    *("sum", "total", "count", "num", "number", "raters", "ratings", "annotators", "agreement"),
    *("gold", "source", "final", "id", "index", "unnamed", "rank", "freq", "frequency", "batch"),
    *("minimum", "maximum", "date", "time"),
}
_SUMMARIES: list[Callable[[Sequence[float]], float]] = [
    statistics.fmean,
    statistics.pstdev,
    statistics.pvariance,
    lambda scores: statistics.stdev(scores) if scores[1:] else 0,
    lambda scores: statistics.variance(scores) if scores[1:] else 0,
    lambda scores: statistics.stdev(scores) / len(scores) ** 0.5 if scores[1:] else 0,
    sum,
]
# Also people's names or initials, so only the cells can tell.
_NAMED_SUMMARIES: dict[str, Callable[[Sequence[float]], float]] = {"min": min, "max": max, "n": len}
_MAY_BE_RATERS = (None, "word1", "word2")  # Beside the words, w1 and w2 are workers.
_ROWS_OF_EVIDENCE, _ROWS_COMPARED = 4, 40


def find_rater_columns(table: Table, taken: Collection[int]) -> list[int]:
    """The raters' columns of a wide table, among those that no other role has taken."""
    if table.options.raters:
        return list(dict.fromkeys(column_index(table, name) for name in table.options.raters))
    free = [i for i in range(table.width) if i not in taken and not _is_named_summary(table, i)]
    series = _numbered_series(table, free)
    # A rater may have begun below the sample, so an empty column stays a candidate.
    found = [
        i for i in free if i in series or holds_numbers(table.sample, i) or not table.column(i)
    ]
    found = [i for i in found if i in series or not _is_row_number(table, i)]
    found = _without_summaries(table, found, series)
    if series and (odd := [i for i in found if i not in series and table.column(i)]):
        raise InputError(
            f"{table.name}: is {table.label(odd[0])!r} a rater, like {table.label(series[0])!r}? "
            "Say which columns are raters, or remove that column."
        )
    return series or found


def _is_named_summary(table: Table, index: int) -> bool:
    name = table.header[index] if index < len(table.header) else ""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name)
    return role_of(name) not in _MAY_BE_RATERS or not _SUMMARY_WORDS.isdisjoint(
        map(str.lower, words)
    )


def _numbered_series(table: Table, columns: list[int]) -> list[int]:
    """The longest series of columns such as `rater1` and `Rater 2`."""
    stems = {
        index: re.sub(r"\d+$", "", name)
        for index in columns
        if index < len(table.header) and (name := simplified(table.header[index]))[-1:].isdigit()
    }
    numeric = Counter(stem for index, stem in stems.items() if holds_numbers(table.sample, index))
    longest, count = max(numeric.items(), key=lambda item: item[1], default=("", 0))
    return [index for index, stem in stems.items() if stem == longest] if count > 1 else []


def _is_row_number(table: Table, index: int) -> bool:
    cells = table.column(index)
    if len(cells) < len(table.sample) or not all(c.isdecimal() and len(c) < 19 for c in cells):
        return False
    numbers = list(map(int, cells))
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    if table.header and index == 0 and not table.header[0]:
        return True
    return len(set(numbers)) == len(numbers) and (
        (counts_up and len(numbers) > 7) or (len(numbers) > 1 and max(numbers) > 100)
    )


def _without_summaries(table: Table, columns: list[int], series: list[int]) -> list[int]:
    """Drop the columns at either end that can be computed from those between them."""
    filled = [index for index in columns if table.column(index)]
    for trimmed in range(min(6, len(filled) - 2), 0, -1):
        for left in range(trimmed + 1):
            core = filled[left : len(filled) - trimmed + left]
            ends = set(filled).difference(core)
            if ends.isdisjoint(series) and all(_summarises(table, end, core) for end in ends):
                return [index for index in columns if index not in ends]
    return columns


def _summarises(table: Table, index: int, raters: list[int]) -> bool:
    rows = []
    for _, cells in table.sample[:_ROWS_COMPARED]:
        if (value := _numbers(cells, [index])) and (scores := _numbers(cells, raters)):
            rows.append((value[0], scores))
    named = _NAMED_SUMMARIES.get(simplified(table.label(index)))
    if not named and sum(len(set(scores)) > 1 for _, scores in rows) < _ROWS_OF_EVIDENCE:
        return False
    return any(
        all(abs(summary(scores) - value) < 0.051 for value, scores in rows)
        for summary in ([named] if named else _SUMMARIES)
    )


def _numbers(cells: list[str], columns: list[int]) -> list[float]:
    return [number for i in columns if (number := _rating_like(cells, i)) is not None]


def _rating_like(cells: list[str], index: int) -> float | None:
    try:
        number = parse_number(cells[index])
    except IndexError, ValueError:
        return None  # The row is refused later, with its line.
    return number if number is None or abs(number) < MAX_RATING else None
