"""Files of translated pairs: a translator's sheet, or the translated words alone."""

from typing import NamedTuple

from lexcore.tables.cells import parse_pair_number, parse_pos, parse_tick, parse_word
from lexcore.tables.columns import (
    Columns,
    cell_picker,
    find_columns,
    numbered_by_id,
    require_columns,
)
from lexcore.tables.headers import holds_numbers
from lexcore.tables.names import NAMES
from lexcore.tables.table import Problems, Table
from lexcore.words import WordPair

TRANSLATION_ROLES = (
    *("number", "word1", "word2", "pos", "translation1", "translation2"),
    *("no_single_word", "untranslatable", "note"),
)


class TranslationRow(NamedTuple):
    """`source` is None if the file has no source words, and `words` if the row is not filled in."""

    number: str
    source: WordPair | None
    pos: str
    words: WordPair | None
    untranslatable: bool
    no_single_word: bool
    note: str
    line: int

    @property
    def is_filled(self) -> bool:
        return bool(self.words or self.untranslatable)


def translation_columns(table: Table) -> Columns:
    found = find_columns(table, NAMES)
    if not found.keys() & {"translation1", "translation2"} and not table.options.columns:
        free = [i for i in range(table.width) if i not in found.values() and table.column(i)]
        texts = [index for index in free if not holds_numbers(table.sample, index)]
        if len(texts) == 2:
            found["translation1"], found["translation2"] = texts
        elif found.keys() >= {"word1", "word2"}:
            found["translation1"], found["translation2"] = found.pop("word1"), found.pop("word2")
    return {
        role: index for role, index in numbered_by_id(found).items() if role in TRANSLATION_ROLES
    }


def parse_translations(table: Table, deferred: Problems) -> list[TranslationRow]:
    columns = translation_columns(table)
    require_columns(table, columns, "translation1", "translation2")
    cells_of = cell_picker(columns, *TRANSLATION_ROLES)

    def parse(line: int, row: list[str]) -> TranslationRow:
        cells = dict(zip(TRANSLATION_ROLES, cells_of(row), strict=True))
        words, untranslatable = _words(cells, "translation"), parse_tick(cells["untranslatable"])
        if words and untranslatable:
            raise ValueError("it has a translation, but is also marked as untranslatable")
        return TranslationRow(
            parse_pair_number(cells["number"]),
            _words(cells, "word"),
            parse_pos(cells["pos"]),
            words,
            untranslatable,
            parse_tick(cells["no_single_word"]),
            cells["note"].replace("\0", ""),
            line,
        )

    return table.parse_rows(parse, deferred)


def _words(cells: dict[str, str], stem: str) -> WordPair | None:
    first, second = cells[stem + "1"], cells[stem + "2"]
    return WordPair(parse_word(first), parse_word(second)) if first or second else None
