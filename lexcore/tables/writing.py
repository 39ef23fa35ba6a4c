"""Tables out. A cell is text, a number or None, and text stays text in a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from lexcore.atomic import staged
from lexcore.errors import InputError
from lexcore.tables.formulas import guard

Cell = str | int | float | None
Rows = Iterable[Sequence[Cell]]

_SUFFIX_MORPHEME = re.compile(r"-[^\W\d]+")
_XLSX_ROWS, _XLSX_COLUMNS = 1_048_576, 16_384


@contextmanager
def atomic_output(path: Path | str) -> Iterator[BinaryIO]:
    """A file that appears at `path` whole or not at all."""
    target = Path(path)
    if target.exists() and not target.is_file():  # A device or a pipe cannot be replaced.
        with target.open("wb") as file:
            yield file
        return
    try:
        with staged(target) as draft, draft.open("wb") as file:
            yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _write_delimited(
    file: BinaryIO, rows: Rows, delimiter: str, ending: str, protect: Callable[[str], str]
) -> None:
    rest = iter(rows)
    while step := list(islice(rest, 1000)):
        # Cells recur, and hardly any needs protecting.
        cells = set(chain.from_iterable(step))
        marked = (cell for cell in cells if isinstance(cell, str) and not cell.isalnum())
        changed: dict[Cell, Cell] = {old: new for old in marked if (new := protect(old)) != old}
        if changed:
            step = [[changed.get(cell, cell) for cell in row] for row in step]
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(step)
        file.write(text.getvalue().encode())


def _write_csv(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    file.write("\ufeff".encode())  # Without it Excel reads UTF-8 in the local code page.
    _write_delimited(file, chain([header], rows), ",", "\r\n", guard)


def _write_tsv(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    # Programs read TSV, so `-logy`, which can run nothing, stays as it is.
    def protect(text: str) -> str:
        return text if _SUFFIX_MORPHEME.fullmatch(text) else guard(text)

    _write_delimited(file, chain([header], rows), "\t", "\n", protect)


def _write_spaced(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    def protect(text: str) -> str:
        return guard("_".join(text.split()))

    filled = (["NA" if cell in (None, "") else cell for cell in row] for row in rows)
    _write_delimited(file, chain([header], filled), " ", "\n", protect)


def _write_json_lines(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
    for row in rows:
        file.write(f"{encode(dict(zip(header, row, strict=True)))}\n".encode())


def _write_xlsx(file: BinaryIO, header: Sequence[str], rows: Rows) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # The text format also keeps what people type into the empty cells from being converted.
        as_text, bold = workbook.add_format({"num_format": "@"}), workbook.add_format({"bold": 1})
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(header) - 1, 18)
        for line, row in enumerate(chain([header], rows)):
            if line >= _XLSX_ROWS or len(row) > _XLSX_COLUMNS:
                raise InputError("The table is too large for a spreadsheet. Choose CSV.")
            for column, cell in enumerate(row):
                if isinstance(cell, str):
                    sheet.write_string(line, column, cell, as_text if line else bold)
                elif cell is not None:
                    sheet.write_number(line, column, cell)


class Format(NamedTuple):
    label: str
    media_type: str
    write: Callable[[BinaryIO, Sequence[str], Rows], None]


# By file extension.
FORMATS = {
    "csv": Format("CSV", "text/csv; charset=utf-8", _write_csv),
    "xlsx": Format(
        "Excel", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _write_xlsx
    ),
    "tsv": Format("TSV", "text/tab-separated-values; charset=utf-8", _write_tsv),
    "jsonl": Format("JSON Lines", "application/jsonl; charset=utf-8", _write_json_lines),
    "txt": Format("HyperLex layout", "text/plain; charset=utf-8", _write_spaced),
}


def write_table(path: Path | str, header: Sequence[str], rows: Rows) -> None:
    """Write CSV, xlsx or JSON Lines if the path's extension says so, and otherwise TSV."""
    extension = Path(path).suffix.lower().removeprefix(".")
    with atomic_output(path) as file:
        FORMATS[extension if extension in ("csv", "xlsx", "jsonl") else "tsv"].write(
            file, header, rows
        )


def table_bytes(extension: str, header: Sequence[str], rows: Rows) -> bytes:
    file = io.BytesIO()
    FORMATS[extension].write(file, header, rows)
    return file.getvalue()
