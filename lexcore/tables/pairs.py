"""Files of word pairs: source pairs, scored sets and predictions."""

import re
from collections.abc import Callable, Iterable
from functools import cache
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
from lexcore.tables.columns import Columns, cell_picker, find_columns, require_columns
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


def _pair_parser(table: Table, columns: Columns, language: str) -> Callable[[list[str]], Pair]:
    """Reads the pair out of a table's rows, with `en_`-style prefixes if the table has them."""
    words = [word for role in ("word1", "word2") for word in table.column(columns[role])]
    prefixed = not columns.keys() & {"lang1", "lang2"} and _are_prefixed(words)
    cells_of = cell_picker(columns, "word1", "lang1", "word2", "lang2", "lang", "pos")

    @cache  # Words recur, so this also stores each one once.
    def side(cell: str, tag: str) -> tuple[str, str]:
        word = parse_word(cell)
        if not prefixed:
            return word, parse_language(tag) or language
        if match := _PREFIXED.fullmatch(word):
            return match[2], parse_language(match[1])
        raise ValueError(f"{word!r} lacks the language prefix, such as en_, of the other words")

    def parse(row: list[str]) -> Pair:
        word1, lang1, word2, lang2, both, pos = cells_of(row)
        return Pair(*side(word1, lang1 or both), *side(word2, lang2 or both), parse_pos(pos))

    return parse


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
    table = read_table(source, (options or ReadOptions()).in_languages(language))
    return parse_predictions(table, language)


def parse_predictions(table: Table, language: str) -> list[PairRow]:
    """The score column must be there, and is empty where the model does not know a word."""
    require_columns(table, find_columns(table, PAIR_ROLES), "word1", "word2", "score")
    return parse_pairs(table, language=language)


def parse_pairs(
    table: Table, *, language: str = "", scored: bool = False, deferred: Problems | None = None
) -> list[PairRow]:
    columns = find_columns(table, PAIR_ROLES)
    # Multi-SimLex has no column for the score, which is the mean of `Annotator 1` and the rest.
    raters = [i for i, name in enumerate(table.header) if scored and is_numbered_rater(name)]
    require_columns(table, columns, "word1", "word2", *["score"] * (scored and not raters))
    parse_pair = _pair_parser(table, columns, language)
    cells_of = cell_picker(columns, "score", "number", "relation", "random_split", "lexical_split")

    @cache
    def facts(relation: str, random: str, lexical: str) -> tuple[str, str, str]:
        return parse_label(relation), parse_split(random), parse_split(lexical)

    def parse(line: int, row: list[str]) -> PairRow:
        pair, (given, number, *others) = parse_pair(row), cells_of(row)
        score = parse_number(given) if "score" in columns else _mean(row, raters)
        if scored and score is None:
            raise ValueError("the score is missing")
        return PairRow(pair, score, *facts(*others), line, number and parse_pair_number(number))

    return table.parse_rows(parse, deferred)


def _mean(row: list[str], columns: list[int]) -> float | None:
    numbers = (parse_number(row[index]) for index in columns if index < len(row))
    scores = [number for number in numbers if number is not None]
    return fmean(scores) if scores else None
