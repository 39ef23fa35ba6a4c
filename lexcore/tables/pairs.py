"""Files of word pairs: source pairs, scored sets and predictions."""

import re
from collections.abc import Iterable
from statistics import fmean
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
from lexcore.tables.names import is_numbered_rater
from lexcore.tables.sources import Source
from lexcore.tables.table import Problems, ReadOptions, Table, read_table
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
    table = read_table(source, (options or ReadOptions()).in_languages(language))
    return parse_pairs(table, language=language, scored=scored)


def read_predictions(
    source: Source, options: ReadOptions | None = None, *, language: str = ""
) -> list[PairRow]:
    """The score column must be there, and is empty where the model does not know a word."""
    table = read_table(source, (options or ReadOptions()).in_languages(language))
    require_columns(table, find_columns(table, PAIR_ROLES), "word1", "word2", "score")
    return parse_pairs(table, language=language)


def parse_pairs(
    table: Table, *, language: str = "", scored: bool = False, deferred: Problems | None = None
) -> list[PairRow]:
    columns = find_columns(table, PAIR_ROLES)
    # Multi-SimLex has no column for the score, which is the mean of `Annotator 1` and the rest.
    raters = [i for i, name in enumerate(table.header) if scored and is_numbered_rater(name)]
    require_columns(table, columns, "word1", "word2", *["score"] * (scored and not raters))
    parse_pair = PairParser(table, columns, language)

    def parse(line: int, row: list[str]) -> PairRow:
        cells = named_cells(row, columns)
        pair = parse_pair(cells)
        score = parse_number(cells["score"]) if "score" in cells else _mean(row, raters)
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

    return table.parse_rows(parse, deferred)


def _mean(row: list[str], columns: list[int]) -> float | None:
    numbers = (parse_number(row[index]) for index in columns if index < len(row))
    scores = [number for number in numbers if number is not None]
    return fmean(scores) if scores else None
