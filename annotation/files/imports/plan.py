"""What all imports share. One is first planned, which checks everything, and then carried out."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from lexcore.tables import Table
from lexcore.tables.writing import Cell
from lexcore.words import WordPair

SHOWN_ROWS = 8
RATER_COLUMN = "rater_column"  # The one role that several columns can have.


class Plan(NamedTuple):
    """What an import would do, its first rows as they were understood, and the doing of it."""

    summary: list[str]
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    carry_out: Callable[[], str]


class Importer(NamedTuple):
    """`roles` has each role's label, and `columns` finds each column's role by its index."""

    roles: Mapping[str, str]
    columns: Callable[[Table], dict[int, str]]
    plan: Callable[[Table], Plan]
    max_rows: int
    languages: Sequence[str]


def by_index(columns: Mapping[str, int]) -> dict[int, str]:
    return {index: role for role, index in columns.items()}


def as_written(words: Sequence[str], table: Table) -> WordPair:
    """The words as people should see them: the published layout has `_` for a space."""
    pair = WordPair(*words)
    if not table.spaced:
        return pair
    return WordPair(*(word.replace("_", " ").strip() or word for word in pair)).cleaned()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
