"""From a file of any format to numbered rows of text cells."""

import csv
import io
import json
import logging
import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from lexcore.errors import InputError
from lexcore.tables.formulas import has_guards, unguard
from lexcore.tables.limits import MAX_LINE_CHARACTERS, MAX_ROWS, check_limit
from lexcore.tables.sources import Upload, decode, is_guess, is_workbook
from lexcore.tables.workbooks import workbook_rows

logger = logging.getLogger(__name__)

Row = tuple[int, list[str]]
"""A line number, and that line's cells."""

_Record = dict[str, object]
_SAMPLE_CHARACTERS = 6_000
_GUESSED = (
    "%s is not in Unicode, and was read as %s, which is a guess. If accented words come out wrong, "
    "name the file's encoding or save it as UTF-8."
)
# Quoting is always the spreadsheets' own, so the apostrophe of citta' must not pass for another.
_QUOTING = re.compile(r""""[^"\n]*"|["'~\\\0]""")
_CLEAR_MARK, _ANY_MARK = re.compile(r"[\t;]|[^\W\d],"), re.compile(r"[\t;,| ]")


class Grid(NamedTuple):
    rows: Iterator[Row]
    encoding: str = ""
    spaced: bool = False


def read_grid(file: Upload, named_encoding: str, languages: Collection[str]) -> Grid:
    """The rows that hold something, with the space around each cell removed."""
    if is_workbook(file.data):
        return Grid(workbook_rows(file))
    text, encoding = decode(file, named_encoding, languages)
    if not named_encoding and is_guess(encoding, languages):
        logger.warning(_GUESSED, file.name, encoding)
    check_limit(file.name, text.count("\n") - 1, MAX_ROWS, "rows")
    if re.match(r'\s*\[\s*\{\s*"', text):
        return Grid(_json_rows(_json_array(file.name, text)), encoding)
    if re.match(r'\s*\{\s*"', text):
        return Grid(_json_rows(_json_lines(file.name, text)), encoding)
    delimiter = _find_delimiter(text)
    rows = _delimited_rows(file.name, _lines(file.name, text), delimiter)
    if has_guards(text):
        rows = ((line, list(map(unguard, cells))) for line, cells in rows)
    return Grid(rows, encoding, delimiter == " ")


def _find_delimiter(text: str) -> str:
    import clevercsv

    sample = text[:_SAMPLE_CHARACTERS].rpartition("\n")[0] if text[_SAMPLE_CHARACTERS:] else text
    # Terms and titles hold spaces, so a space is no candidate where most lines
    # also have a likelier mark. Lines of a single word say nothing.
    lines = [line for line in map(str.strip, sample.splitlines()) if _ANY_MARK.search(line)]
    marked = [bool(_CLEAR_MARK.search(line)) for line in lines]
    candidates = ",;\t|" if 2 * sum(marked) > len(marked) else ",;\t| "
    dialect = clevercsv.Detector().detect(_QUOTING.sub("q", sample), delimiters=candidates)
    return (dialect and dialect.delimiter) or "\t"


def _lines(name: str, text: str) -> Iterator[str]:
    """Held as bytes, since text can take four times their memory."""
    stream = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="")
    check_limit(name, max(map(len, stream), default=0), MAX_LINE_CHARACTERS, "characters in a line")
    stream.seek(0)
    return stream


def _delimited_rows(name: str, lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            cells = list(map(str.strip, row))
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        cause = 'a cell is far too long, or starts with " and does not end with it'
        raise InputError(f"{name}, line {line}: {cause}.") from None


def _json_lines(name: str, text: str) -> list[tuple[int, _Record]]:
    return [
        (line, _record(name, line, _parse_json(name, line, source)))
        for line, source in enumerate(_lines(name, text), 1)
        if source.strip()
    ]


def _json_array(name: str, text: str) -> list[tuple[int, _Record]]:
    """Its objects are numbered in place of lines."""
    values = _parse_json(name, 1, text)
    return [(number, _record(name, number, value)) for number, value in enumerate(values, 1)]


def _parse_json(name: str, line: int, source: str) -> Any:
    try:
        return json.loads(source.rstrip())
    except (ValueError, RecursionError) as error:
        line += getattr(error, "lineno", 1) - 1
        raise InputError(f"{name}, line {line}: this is not valid JSON.") from None


def _record(name: str, line: int, value: object) -> _Record:
    if not isinstance(value, dict):
        raise InputError(f"{name}, line {line}: this is not a JSON object.")
    return value


def _json_rows(records: list[tuple[int, _Record]]) -> Iterator[Row]:
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    yield 0, list(map(_json_cell, keys))
    for line, record in records:
        yield line, [_json_cell(record.get(key)) for key in keys]


def _json_cell(value: object) -> str:
    if value is None:
        return ""
    # JSON can spell half of a character, which no database or page can hold.
    text = value if isinstance(value, str) else json.dumps(value)
    return text.strip().encode(errors="replace").decode()
