"""Files of single ratings: wide (one column a rater) or long (one row a rating)."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from lexcore.errors import InputError
from lexcore.tables.cells import MAX_RATING, parse_number, parse_pair_number, parse_pos, parse_word
from lexcore.tables.columns import (
    Columns,
    cell_picker,
    find_columns,
    numbered_by_id,
    require_columns,
)
from lexcore.tables.headers import holds_numbers
from lexcore.tables.names import simplified
from lexcore.tables.rater_columns import find_rater_columns
from lexcore.tables.rating_rows import RatedItem, RatingsFile, separate_repeats
from lexcore.tables.sources import Source
from lexcore.tables.table import Problems, ReadOptions, Table, read_table
from lexcore.words import WordPair, clean, word_key

RATING_ROLES = ("number", "id", "word1", "word2", "pos", "lang", "rater", "rating")
_ITEM_ROLES = ("number", "word1", "word2", "pos", "lang")
_SUMMARY_ROWS = {"mean", "average", "avg", "median", "total", "sum", "sd", "std", "count"}


class Scale(NamedTuple):
    low: float
    high: float
    whole: bool = False


_ANY_SCALE = Scale(-MAX_RATING, MAX_RATING)


def read_ratings(
    source: Source, options: ReadOptions | None = None, *, scale: Scale | None = None
) -> RatingsFile:
    return parse_ratings(read_table(source, options), scale)


def rating_columns(table: Table) -> tuple[Columns, list[int]]:
    """The roles' columns, and the raters' columns, of which a long table has none."""
    if (
        table.header
        and simplified(table.header[-1]) == "scores"
        and table.width > len(table.header)
    ):
        raise InputError(
            f"{table.name}: its ratings do not say who gave them, so they give no agreement figure."
        )
    columns = find_columns(table, RATING_ROLES)
    words = [columns[role] for role in ("word1", "word2") if role in columns]
    if not table.options.columns and all(holds_numbers(table.sample, index) for index in words):
        columns = {role: index for role, index in columns.items() if index not in words}
    columns = numbered_by_id(columns)
    if not table.header and not table.options.columns and not table.options.raters:
        columns = _guess_long_columns(table, columns)
    if "rater" in columns and not table.options.raters:
        return columns, []
    columns = {role: index for role, index in columns.items() if role not in ("rater", "rating")}
    return columns, find_rater_columns(table, columns.values())


def _guess_long_columns(table: Table, columns: Columns) -> Columns:
    """With no header, three columns of text and one of numbers are a pair, a rater and a score."""
    filled = [i for i in range(table.width) if table.column(i) and i != columns.get("pos")]
    numbers = [index for index in filled if holds_numbers(table.sample, index)]
    texts = [index for index in filled if index not in numbers]
    if len(texts) != 3 or len(numbers) != 1:
        return columns
    rater = min((texts[2], texts[0]), key=lambda index: len(set(table.column(index))))
    word1, word2 = (index for index in texts if index != rater)
    return {"word1": word1, "word2": word2, "rater": rater, "rating": numbers[0]}


def parse_ratings(
    table: Table, scale: Scale | None = None, deferred: Problems | None = None
) -> RatingsFile:
    columns, raters = rating_columns(table)
    if "rater" in columns:
        return _parse_long(table, columns, scale, deferred)
    if not raters:
        raise InputError(
            f"{table.name}: no ratings found. Give one column of numbers for each rater, "
            "or one row for each rating with the columns word1, word2, rater and score."
        )
    return _parse_wide(table, columns, raters, scale, deferred)


def _parse_wide(
    table: Table,
    columns: Columns,
    raters: list[int],
    scale: Scale | None,
    deferred: Problems | None,
) -> RatingsFile:
    found = RatingsFile([clean(table.label(index).replace("\0", "")) for index in raters])
    score_of, item_cells = _scorer(scale), cell_picker(columns, *_ITEM_ROLES)

    def parse(line: int, row: list[str]) -> None:
        if "word1" not in columns and row[0].lower() in _SUMMARY_ROWS:
            raise ValueError(f"{row[0]!r} is a summary, not a pair; remove the row")
        found.items.append(_item(item_cells(row), columns, line))
        for rater, index in enumerate(raters):
            if index < len(row) and (score := score_of(row[index])) is not None:
                found.add(rater, len(found.items) - 1, score, line)

    table.parse_rows(parse, deferred)
    words = [item.words for item in found.items if item.words]
    if len(words) > 3 and 2 * len(set(words)) <= len(words) and len(set(found.rater)) <= 3:
        raise InputError(
            f"{table.name}: most pairs repeat, so this seems to hold one row for each rating. "
            "Name the columns word1, word2, rater and score in a header row, or say which is which."
        )
    return found


def _parse_long(
    table: Table, columns: Columns, scale: Scale | None, deferred: Problems | None
) -> RatingsFile:
    require_columns(
        table, columns, *(() if "number" in columns else ("word1", "word2")), "rater", "rating"
    )
    found, score_of = RatingsFile(), _scorer(scale)
    raters: dict[str, int] = {}
    # By their cells as they are spelled, and by those cells' keys.
    spelled: dict[tuple[str, ...], int] = {}
    items: dict[tuple[str, ...], int] = {}
    ids: list[str] = []
    cells_of = cell_picker(columns, "rater", "rating", "id", *_ITEM_ROLES)

    def item_of(line: int, cells: tuple[str, ...]) -> int:
        if (identity := tuple(map(word_key, cells))) not in items:
            if not any(identity):
                raise ValueError("the pair is missing")
            found.items.append(_item(cells, columns, line))
            items[identity] = len(items)
        return items[identity]

    @cache
    def rater_of(name: str) -> int:
        if (rater := raters.setdefault(word_key(name), len(raters))) == len(found.raters):
            found.raters.append(name)
        return rater

    def parse(line: int, row: list[str]) -> None:
        cells = cells_of(row)
        (name, rating, own_id), about = cells[:3], cells[3:]
        if not name or not name.isprintable():
            raise ValueError("the rater is missing")
        if (item := spelled.get(about)) is None:
            item = spelled[about] = item_of(line, about)
        if (score := score_of(rating)) is not None:
            found.add(rater_of(name), item, score, line)
            ids.append(own_id)

    table.parse_rows(parse, deferred)
    if not deferred:  # Without the bad rows, the copies of a pair would not add up.
        separate_repeats(table.name, found, ids)
    return found


def _item(cells: tuple[str, ...], columns: Columns, line: int) -> RatedItem:
    number, word1, word2, pos, _ = cells
    has_words = "word1" in columns and "word2" in columns
    words = WordPair(parse_word(word1), parse_word(word2)) if has_words else None
    return RatedItem(parse_pair_number(number), words, parse_pos(pos), line)


def _scorer(scale: Scale | None) -> Callable[[str], float | None]:
    return lru_cache(1024)(partial(_score, scale or _ANY_SCALE))


def _score(scale: Scale, cell: str) -> float | None:
    score = parse_number(cell)
    if score is None:
        return None
    if not scale.low <= score <= scale.high or (scale.whole and not score.is_integer()):
        kind = "a whole number" if scale.whole else "a score"
        raise ValueError(f"{cell} is not {kind} from {scale.low:g} to {scale.high:g}")
    return score
