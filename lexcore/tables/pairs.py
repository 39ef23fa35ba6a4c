"""Files of word pairs: source pairs, scored sets and predictions."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from lexcore.tables.cells import (
    parse_label,
    parse_language,
    parse_number,
    parse_pair_number,
    parse_pos,
    parse_split,
    parse_word,
)
from lexcore.tables.columns import Columns, find_columns, named_cells, require_columns
from lexcore.tables.sources import Source
from lexcore.tables.table import ReadOptions, Table, read_table
from lexcore.words import Pair

PAIR_ROLES = (
    *("word1", "word2", "lang1", "lang2", "lang", "pos"),
    *("score", "relation", "random_split", "lexical_split", "number"),
)
_PREFIXED = re.compile(r"([a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*)_(.+)")


class PairRow(NamedTuple):
    """One line of a file. What the file does not say is "" or None."""

    pair: Pair
    score: float | None = None
    relation: str = ""
    random_split: str = ""
    lexical_split: str = ""
    line: int = 0
    number: str = ""


class PairParser:
    """Reads the pair out of a table's rows, with `en_`-style prefixes if the table has them."""

    def __init__(self, table: Table, columns: Columns, language: str = "") -> None:
        self._language = language
        words = [w for role in ("word1", "word2") for w in table.column(columns[role])]
        self._prefixed = not columns.keys() & {"lang1", "lang2"} and _are_prefixed(words)

    def __call__(self, cells: dict[str, str]) -> Pair:
        return Pair(
            *self._side(cells, "1"), *self._side(cells, "2"), parse_pos(cells.get("pos", ""))
        )

    def _side(self, cells: dict[str, str], side: str) -> tuple[str, str]:
        word = parse_word(cells["word" + side])
        if not self._prefixed:
            tag = cells.get("lang" + side) or cells.get("lang", "")
            return word, parse_language(tag) or self._language
        if match := _PREFIXED.fullmatch(word):
            return match[2], parse_language(match[1])
        raise ValueError(f"{word!r} lacks the language prefix, such as en_, of the other words")


def _are_prefixed(words: Iterable[str]) -> bool:
    matches = [_PREFIXED.fullmatch(word) for word in words]
    prefixes = [match[1] for match in matches if match]
    # One row of `ice_cream hot_dog` is no evidence.
    enough = len(prefixes) > 4 or all(len(prefix) == 2 for prefix in prefixes)
    return enough and len(prefixes) > 0.9 * len(matches) and len(set(prefixes)) <= 2


def read_pairs(
    source: Source, options: ReadOptions | None = None, *, language: str = "", scored: bool = False
) -> list[PairRow]:
    """`language` stands where the file names none. With `scored`, every row needs a score."""
    return parse_pairs(read_table(source, options), language=language, scored=scored)


def read_predictions(
    source: Source, options: ReadOptions | None = None, *, language: str = ""
) -> list[PairRow]:
    """The score column must be there, and is empty where the model does not know a word."""
    table = read_table(source, options)
    require_columns(table, find_columns(table, PAIR_ROLES), "word1", "word2", "score")
    return parse_pairs(table, language=language)


def parse_pairs(table: Table, *, language: str = "", scored: bool = False) -> list[PairRow]:
    columns = find_columns(table, PAIR_ROLES)
    require_columns(table, columns, "word1", "word2", *["score"] * scored)
    parse_pair = PairParser(table, columns, language)

    def parse(line: int, row: list[str]) -> PairRow:
        table.check_width(row)
        cells = named_cells(row, columns)
        pair, score = parse_pair(cells), parse_number(cells.get("score", ""))
        if scored and score is None:
            raise ValueError("the score is missing")
        splits = (
            parse_split(cells.get("random_split", "")),
            parse_split(cells.get("lexical_split", "")),
        )
        return PairRow(
            pair,
            score,
            parse_label(cells.get("relation", "")),
            *splits,
            line,
            parse_pair_number(cells.get("number", "")),
        )

    return table.parse_rows(parse)
