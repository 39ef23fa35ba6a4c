"""From a file of any format to numbered rows of text cells."""

import csv
import io
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from lexcore.errors import InputError
from lexcore.tables.formulas import unguard
from lexcore.tables.sources import Upload, decode
from lexcore.tables.workbooks import is_workbook, workbook_rows

Row = tuple[int, list[str]]
"""A line number, and that line's cells."""

_DELIMITERS = [",", ";", "\t", "|", " "]
_SAMPLE_CHARACTERS = 6_000


class Grid(NamedTuple):
    rows: Iterator[Row]
    encoding: str = ""
    spaced: bool = False


def read_grid(file: Upload, encoding: str = "") -> Grid:
    """The rows that hold something, with the space around each cell removed."""
    if is_workbook(file.data):
        return Grid(workbook_rows(file))
    text, encoding = decode(file, encoding)
    if re.match(r'\s*\{\s*"', text):
        return Grid(_json_rows(file.name, text), encoding)
    delimiter = _find_delimiter(text)
    return Grid(_delimited_rows(file.name, text, delimiter), encoding, delimiter == " ")


def _find_delimiter(text: str) -> str:
    import clevercsv

    sample = text[:_SAMPLE_CHARACTERS].rpartition("\n")[0] if text[_SAMPLE_CHARACTERS:] else text
    dialect = clevercsv.Detector().detect(sample, delimiters=_DELIMITERS)
    return (dialect and dialect.delimiter) or "\t"


def _delimited_rows(name: str, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            cells = [unguard(cell.strip()) if "'" in cell else cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f'{name}, line {line}: a cell starts with " and does not end with it.'
        ) from None


def _json_rows(name: str, text: str) -> Iterator[Row]:
    records = []
    for line, source in enumerate(text.split("\n"), 1):
        if source.strip():
            try:
                records.append((line, dict(json.loads(source).items())))
            except (ValueError, AttributeError, RecursionError):
                raise InputError(f"{name}, line {line}: this is not one JSON object.") from None
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    yield 0, keys
    for line, record in records:
        yield line, [_json_cell(record.get(key)) for key in keys]


def _json_cell(value: object) -> str:
    if value is None:
        return ""
    return value.strip() if isinstance(value, str) else json.dumps(value)
