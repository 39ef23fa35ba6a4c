"""Lists of two words a line: constraints, dictionaries and gold translations."""

import re
from collections.abc import Sequence
from functools import cache

from lexcore.errors import InputError
from lexcore.tables.cells import parse_word
from lexcore.tables.columns import find_columns, require_columns
from lexcore.tables.names import simplified
from lexcore.tables.sources import Source
from lexcore.tables.table import ReadOptions, Table, read_table
from lexcore.words import WordPair

# A list has no numbers that would set its header apart, so only the names can.
_TITLES = (
    re.compile(r"(source)?(word|term|morpheme|lemma)s?|source|narrower"),
    re.compile(
        r"(target(word|term|morpheme|lemma)|translation|synonym|antonym|hypernym)s?|broader"
    ),
)
_BETWEEN_TRANSLATIONS = re.compile(r"[,;] | / ")


def read_word_pairs(
    source: Source, options: ReadOptions | None = None, *, languages: Sequence[str] = ()
) -> list[WordPair]:
    """With two `languages`, a first row may name them, and a cell may list several translations."""
    table = read_table(source, (options or ReadOptions()).in_languages(*languages))
    columns = find_columns(table, ("word1", "word2"))
    require_columns(table, columns, "word1", "word2")
    first, second = columns["word1"], columns["word2"]
    is_bilingual = len(set(languages)) == 2
    if named := _named_columns(table, languages if is_bilingual else ()):
        first, second = named
        if not table.header:
            next(table.rows)
    colon = ":" if all(cell.endswith(":") for cell in table.column(first)) else ""
    word = cache(parse_word)  # Words recur, so this also stores each one once.

    def parse(line: int, cells: list[str]) -> WordPair:
        try:
            return WordPair(word(cells[first].removesuffix(colon)), word(cells[second]))
        except IndexError:
            raise ValueError("there is one word where two are due") from None

    pairs = table.parse_rows(parse)
    if is_bilingual and any(" " in pair.word2 for pair in pairs):
        split = _BETWEEN_TRANSLATIONS.split
        return [WordPair(one, other) for one, others in pairs for other in split(others) if other]
    return pairs


def _named_columns(table: Table, languages: Sequence[str]) -> list[int]:
    top = table.header or table.sample[0][1]
    named = _language_columns(top, languages) if languages else []
    if table.header:
        return named
    # In `dog en Hund de`, every row names the languages.
    if any(table.column(index)[1:2] == [top[index]] for index in named):
        return []
    return named or _titled_columns(top)


def _language_columns(row: list[str], languages: Sequence[str]) -> list[int]:
    from lexcore.languages import language_tag

    def language(text: str) -> str:
        try:
            return language_tag(text)
        except InputError:
            return text.lower()

    cells, tags = list(map(language, row)), list(map(language, languages))
    return list(map(cells.index, tags)) if len(set(tags) & set(cells)) == 2 else []


def _titled_columns(row: list[str]) -> list[int]:
    names = list(map(simplified, row))
    found = [[n for n, name in enumerate(names) if title.fullmatch(name)] for title in _TITLES]
    return [columns[0] for columns in found] if all(found) else []
