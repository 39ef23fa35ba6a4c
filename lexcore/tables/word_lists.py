"""Lists of two words a line: constraints, dictionaries and gold translations."""

from collections.abc import Sequence
from functools import cache

from lexcore.tables.cells import parse_word
from lexcore.tables.columns import find_columns, require_columns
from lexcore.tables.sources import Source
from lexcore.tables.table import ReadOptions, read_table
from lexcore.words import WordPair


def read_word_pairs(
    source: Source, options: ReadOptions | None = None, *, languages: Sequence[str] = ()
) -> list[WordPair]:
    """A first row that names the two `languages` is a header, and gives the columns' order."""
    table = read_table(source, (options or ReadOptions()).in_languages(*languages))
    columns = find_columns(table, ("word1", "word2"))
    require_columns(table, columns, "word1", "word2")
    first, second = columns["word1"], columns["word2"]
    top = [cell.lower() for cell in table.header or table.sample[0][1]]
    tags = [language.lower() for language in languages]
    if len(set(tags)) == 2 and set(tags) <= set(top):
        first, second = map(top.index, tags)
        if not table.header:
            next(table.rows)
    word = cache(parse_word)  # Words recur, so this also stores each one once.

    def parse(line: int, cells: list[str]) -> WordPair:
        try:
            return WordPair(word(cells[first]), word(cells[second]))
        except IndexError:
            raise ValueError("there is one word where two are due") from None

    return table.parse_rows(parse)
