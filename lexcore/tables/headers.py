"""Where a table's title ends, and whether its first row names the columns."""

import re

from lexcore.tables.cells import is_blank, is_number
from lexcore.tables.grids import Row
from lexcore.tables.names import role_of

_MAX_TITLE_ROWS = 20
_BROKEN_NUMBER = re.compile(r"^[+-]?[.,]?\d+($|[^a-z])|\d[.,]\d|^#.*[!?]$|^-?inf(inity)?$", re.I)


def split_header(rows: list[Row], has_header: bool | None) -> tuple[list[str], list[Row]]:
    """The header, which may be empty, and the rows below it."""
    if has_header is not False and (index := _find_header(rows)) is not None:
        return rows[index][1], rows[index + 1 :]
    rows = _below_title(rows)
    return (rows[0][1], rows[1:]) if rows and has_header else ([], rows)


def _find_header(rows: list[Row]) -> int | None:
    top = [cells for _, cells in rows[:_MAX_TITLE_ROWS]]
    for index, cells in enumerate(top):
        if _has_numbered_words(cells):
            return index
    widest = 1
    for index, cells in enumerate(top):
        # A title is narrower than the header, and is no row of numbers.
        if (filled := sum(map(bool, cells))) > widest and not _is_comment(cells):
            if _is_header(cells, rows[index + 1 :]):
                return index
            widest = filled
        if widest > 2 and any(map(is_number, cells)):
            break
    return None


def _has_numbered_words(cells: list[str]) -> bool:
    """Names such as `word1` and `Word 2` cannot be data, so whatever is above them is a title."""
    return {"word1", "word2"} <= {role_of(cell) for cell in cells if cell[-1:].isdigit()}


def _is_comment(cells: list[str]) -> bool:
    return cells[0] == "#" and not any(map(role_of, cells[1:2]))


def _below_title(rows: list[Row]) -> list[Row]:
    for index, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        if sum(map(bool, cells)) > 1 and not _is_comment(cells):
            return rows[index:]
    return rows


def _is_header(cells: list[str], below: list[Row]) -> bool:
    roles = set(map(role_of, cells))
    if {"word1", "word2"} <= roles and not any(map(is_number, cells)):
        return True
    over_numbers = [
        cell
        for index, cell in enumerate(cells)
        if not is_blank(cell) and holds_numbers(below, index)
    ]
    # A first row with a mistyped score is data, and must be refused, not passed over.
    is_data = any(map(_BROKEN_NUMBER.search, over_numbers)) or (
        roles == {None} and len(over_numbers) == 1 and not {"N", "V", "n", "v"}.isdisjoint(cells)
    )
    return bool(over_numbers) and not is_data


def holds_numbers(rows: list[Row], index: int) -> bool:
    filled = [cells[index] for _, cells in rows if cells[index:] and not is_blank(cells[index])]
    return 2 * sum(map(is_number, filled)) > len(filled)
