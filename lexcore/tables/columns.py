"""Which column plays which role: as the user says, as the header says, or as its cells look."""

from collections.abc import Callable, Collection
from operator import itemgetter

from lexcore.errors import InputError
from lexcore.tables.cells import PARTS_OF_SPEECH, is_language
from lexcore.tables.headers import holds_numbers
from lexcore.tables.names import NAMES, role_of, simplified
from lexcore.tables.table import Table

Columns = dict[str, int]

# People type these between two words: dog = Hund.
_LINKS = {"-", "–", "—", "=", ":", "->", "=>", "→"}


def find_columns(table: Table, roles: Collection[str]) -> Columns:
    """The index of each of the roles that the table has."""
    stated = _stated_columns(table, roles)
    found = _named_columns(table)
    if not found.keys() & {"word1", "word2"}:
        found = _guessed_columns(table, found) | found
    taken = set(stated.values())
    columns = {role: index for role, index in found.items() if index not in taken} | stated
    return {role: index for role, index in columns.items() if role in roles and index >= 0}


def require_columns(table: Table, columns: Columns, *roles: str) -> None:
    if absent := [role for role in roles if role not in columns]:
        if _is_half_of_a_set(table, absent):
            raise InputError(
                f"{table.name}: there is no column for {' or '.join(absent)}. If the words and the "
                "scores are in two files, as in SemEval-2017, join them side by side: "
                "paste WORDS SCORES > both.tsv"
            )
        line, cells = table.sample[0]
        seen = "Its columns are" if table.header else f"It has no header, and line {line} holds"
        raise InputError(
            f"{table.name}: there is no column for {' or '.join(absent)}. "
            f"{seen}: {', '.join(repr(cell[:40]) for cell in (table.header or cells)[:20])}. "
            f"Name the columns {', '.join(roles)} in a header row, or say which is which."
        )


def _is_half_of_a_set(table: Table, absent: list[str]) -> bool:
    only_scores = table.width == 1 and holds_numbers(table.sample, 0)
    return not table.header and (only_scores or (table.width == 2 and absent == ["score"]))


def numbered_by_id(columns: Columns) -> Columns:
    """An id may be a row's own. Where nothing else names the pair, it is the pair's number."""
    if columns.keys() & {"word1", "number"}:
        return columns
    return {"number" if role == "id" else role: index for role, index in columns.items()}


def cell_picker(columns: Columns, *roles: str) -> Callable[[list[str]], tuple[str, ...]]:
    """Gives a row's cells for two or more roles. Those that it or the table lacks are empty."""
    pick = itemgetter(*[columns.get(role, -1) for role in roles])
    padding = [""] * (max(columns.values(), default=0) + 1)
    return lambda cells: pick(cells + padding)


def column_index(table: Table, column: str | int) -> int:
    """The index of the column with this name or this number from 1."""
    names = [simplified(name) for name in table.header]
    if isinstance(column, str) and simplified(column) in names:
        return names.index(simplified(column))
    if str(column) in map(str, range(1, table.width + 1)):
        return int(column) - 1
    raise InputError(f"{table.name}: there is no column {column!r}.")


def _stated_columns(table: Table, roles: Collection[str]) -> Columns:
    if unknown := table.options.columns.keys() - set(roles):
        raise InputError(f"{min(unknown)!r} is not one of the roles {', '.join(roles)}.")
    return {
        role: -1 if str(column) == "0" else column_index(table, column)
        for role, column in table.options.columns.items()
    }


def _named_columns(table: Table) -> Columns:
    names = [simplified(name) for name in table.header]
    found = {}
    for role, known in NAMES.items():
        if name := next((name for name in known if name in names), None):
            found[role] = names.index(name)
    return found


def _guessed_columns(table: Table, named: Columns) -> Columns:
    free = [
        i for i in range(table.width) if i not in named.values() and set(table.column(i)) - _LINKS
    ]
    numbers = [i for i in free if holds_numbers(table.sample, i)]
    texts = [i for i in free if i not in numbers]
    found = {}
    if len(texts) >= 4 and all(all(map(is_language, table.column(i))) for i in texts[1:4:2]):
        found["lang2"], found["lang1"] = texts.pop(3), texts.pop(1)
    if len(texts) < 2 or (len(table.sample) > 3 and _are_parts_of_speech(table, texts[1])):
        return {}
    found["word1"], found["word2"], *others = texts
    for index in others:
        if _are_parts_of_speech(table, index):
            found.setdefault("pos", index)
        elif "pos" in found and not (table.header and role_of(table.header[index])):
            found.setdefault("relation", index)
    if numbers and numbers[0] < found["word1"] and not table.header:
        found["id"] = numbers[0]
    if scores := [index for index in numbers if index > found["word2"]]:
        found["score"] = scores[0]
    return found


def _are_parts_of_speech(table: Table, index: int) -> bool:
    return all(cell.lower() in PARTS_OF_SPEECH for cell in table.column(index))
