"""The one reader behind every upload and command."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice

from lexcore.errors import InputError
from lexcore.tables.grids import Row, read_grid
from lexcore.tables.headers import split_header
from lexcore.tables.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_limit
from lexcore.tables.sources import Source, load

Problems = list[tuple[int, str]]
"""Bad rows, each as its line and its cause."""

SAMPLE_ROWS = 200
MAX_LISTED_PROBLEMS = 10_000


@dataclass(frozen=True)
class ReadOptions:
    """What a user may say about a file. Whatever is left unsaid is worked out.

    `columns` maps a role, such as "word1", to a column's name or its number from 1; 0 is none.
    `raters` lists the raters' columns in the same way. The words' `languages` narrow the encoding.
    """

    encoding: str = ""
    columns: Mapping[str, str | int] = field(default_factory=dict)
    has_header: bool | None = None
    raters: Sequence[str | int] = ()
    languages: Sequence[str] = ()

    def in_languages(self, *languages: str) -> ReadOptions:
        return replace(self, languages=[*self.languages, *languages])


@dataclass(frozen=True)
class Table:
    """A table of text. `rows` streams and can be gone through once; `sample` is its start."""

    name: str
    header: list[str]
    sample: list[Row]
    rows: Iterator[Row]
    options: ReadOptions
    encoding: str
    spaced: bool
    """The published layout: spaces between columns, `_` between the words of a term."""
    title: list[Row]
    """The rows that were passed over as a title, where there is no header."""

    @cached_property
    def width(self) -> int:
        return max([len(self.header), *(len(cells) for _, cells in self.sample)])

    @cached_property
    def _usual_width(self) -> int:
        """Rows can only be longer than this if something in them was split by mistake."""
        if self.header:
            # HyperLex's last column, `SCORES..`, runs on for as many ratings as a pair has.
            return MAX_COLUMNS if self.header[-1].endswith("..") else len(self.header)
        widths = Counter(len(cells) for _, cells in self.sample)
        usual, rows = max(widths.items(), key=lambda item: (item[1], -item[0]))
        return usual if len(widths) <= 2 or rows > 0.9 * len(self.sample) else MAX_COLUMNS

    def _too_wide(self, cells: list[str]) -> str:
        advice = "write _ for a space in a term" if self.spaced else "is a quotation mark missing?"
        return f"{len(cells)} cells where {self._usual_width} are due; {advice}"

    def label(self, index: int) -> str:
        return (self.header[index] if index < len(self.header) else "") or f"column {index + 1}"

    def column(self, index: int) -> list[str]:
        """The filled cells of a column, within the sample."""
        return [cells[index] for _, cells in self.sample if index < len(cells) and cells[index]]

    def parse_rows[Parsed](
        self,
        parse: Callable[[int, list[str]], Parsed],
        deferred: Problems | None = None,
        *,
        ragged: bool = False,
    ) -> list[Parsed]:
        """Parse each line and its cells. If any raises ValueError, refuse and list them all.

        A caller with more to check gets the bad rows in `deferred`, and must refuse them itself.
        """
        parsed, width = [], MAX_COLUMNS if ragged else self._usual_width
        problems = [] if deferred is None else deferred
        for line, cells in self.rows:
            try:
                if len(cells) > width and any(cells[width:]):
                    raise ValueError(self._too_wide(cells))
                parsed.append(parse(line, cells))
            except ValueError as error:
                problems.append((line, str(error)))
                if len(problems) > MAX_LISTED_PROBLEMS:
                    break
        if deferred is None or not parsed or len(problems) > MAX_LISTED_PROBLEMS:
            refuse_rows(self.name, problems)
        return parsed


def refuse_rows(name: str, problems: Problems, advice: str = "") -> None:
    """Raise InputError if there are any problems."""
    if problems:
        lines = len({line for line, _ in problems})
        count = f"{lines:,} rows" if lines > 1 else "1 row"
        if len(problems) > MAX_LISTED_PROBLEMS:
            count = "very many rows"
        first = sorted(problems)[:MAX_LISTED_PROBLEMS]
        listed = [f"line {line}: {cause}" for line, cause in first]
        raise InputError(f"{name}: {count} cannot be used. {advice}".strip(), listed)


def read_table(
    source: Source, options: ReadOptions | None = None, max_rows: int = MAX_ROWS
) -> Table:
    options = options or ReadOptions()
    file = load(source)
    grid = read_grid(file, options.encoding, options.languages)
    rows = _within_limits(file.name, grid.rows, max_rows)
    top = list(islice(rows, SAMPLE_ROWS))
    header, sample = split_header(top, options.has_header)
    if not sample:
        raise InputError(f"{file.name}: there are no rows of data in it.")
    title, data = [] if header else top[: -len(sample)], chain(sample, rows)
    return Table(file.name, header, sample, data, options, grid.encoding, grid.spaced, title)


def _within_limits(name: str, rows: Iterable[Row], max_rows: int) -> Iterator[Row]:
    cells = 0
    for count, row in enumerate(rows):
        width = len(row[1])
        cells += width
        if count > max_rows or width > MAX_COLUMNS or cells > MAX_CELLS:
            check_limit(name, count, max_rows, "rows")
            check_limit(name, width, MAX_COLUMNS, "columns")
            check_limit(name, cells, MAX_CELLS, "cells")
        yield row
