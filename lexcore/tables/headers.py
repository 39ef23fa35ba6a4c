"""Where a table's title ends, and whether its first row names the columns."""

from lexcore.tables.cells import is_blank, is_number
from lexcore.tables.grids import Row
from lexcore.tables.names import role_of

_MAX_TITLE_ROWS = 20


def split_header(rows: list[Row], has_header: bool | None) -> tuple[list[str], list[Row]]:
    """The header, which may be empty, and the rows below it."""
    if has_header is not False:
        for index, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
            if _has_numbered_words(cells):
                return cells, rows[index + 1 :]
    rows = _below_title(rows)
    if rows and (has_header or (has_header is None and _is_header(rows[0][1], rows[1:]))):
        return rows[0][1], rows[1:]
    return [], rows


def _has_numbered_words(cells: list[str]) -> bool:
    """Names such as `word1` and `Word 2` cannot be data, so whatever is above them is a title."""
    return {"word1", "word2"} <= {role_of(cell) for cell in cells if cell[-1:].isdigit()}


def _below_title(rows: list[Row]) -> list[Row]:
    for index, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        if sum(map(bool, cells)) > 1 and not (cells[0] == "#" and not role_of(cells[1])):
            return rows[index:]
    return rows


def _is_header(cells: list[str], below: list[Row]) -> bool:
    if {"word1", "word2"} <= set(map(role_of, cells)) and not any(map(is_number, cells)):
        return True
    over_numbers = [
        cell
        for index, cell in enumerate(cells)
        if not is_blank(cell) and _holds_numbers(below, index)
    ]
    return bool(over_numbers) and not any(cell.lstrip("+-")[:1].isdigit() for cell in over_numbers)


def _holds_numbers(rows: list[Row], index: int) -> bool:
    filled = [cells[index] for _, cells in rows if cells[index:] and not is_blank(cells[index])]
    return 2 * sum(map(is_number, filled)) > len(filled)
