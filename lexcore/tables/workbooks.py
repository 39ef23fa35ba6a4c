"""Rows of a spreadsheet file: xlsx, xls or ods."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import reduce

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from lexcore.errors import InputError
from lexcore.tables.limits import MAX_CELLS, MAX_UNPACKED_BYTES, check_limit
from lexcore.tables.names import role_of
from lexcore.tables.sources import ZIP, Upload

_MAX_SHEETS = 10
_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,7})"')


def workbook_rows(file: Upload) -> Iterator[tuple[int, list[str]]]:
    """The rows of the first sheet that names word columns, or else of the first table."""
    try:
        if file.data.startswith(ZIP):
            _check_size(file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        sheets = [
            workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for sheet in workbook.sheets_metadata[:_MAX_SHEETS]
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        sheet = max(sheets, key=lambda sheet: (_names_words(sheet), sheet.width > 1))
        check_limit(file.name, sheet.total_height * sheet.total_width, MAX_CELLS, "cells")
        rows = sheet.to_python(skip_empty_area=False)
    except CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError:
        raise InputError(f"{file.name}: this is not a spreadsheet that can be opened.") from None
    for line, row in enumerate(rows, 1):
        cells = [_text(cell) for cell in row]
        if any(cells):
            yield line, cells


def _check_size(file: Upload) -> None:
    """A sheet is loaded as one rectangle, so a stray cell far from the table costs gigabytes."""
    archive = zipfile.ZipFile(io.BytesIO(file.data))
    unpacked = sum(part.file_size for part in archive.filelist)
    check_limit(file.name, unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked")
    cells = 0
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and (
            corner := _LAST_CELL.search(archive.open(name).read(4096))
        ):
            width = reduce(lambda total, letter: 26 * total + letter - 64, corner[1], 0)
            cells += width * int(corner[2])
    check_limit(file.name, cells, MAX_CELLS, "cells, counting empty ones")


def _names_words(sheet: CalamineSheet) -> bool:
    return any(role_of(str(cell)) == "word1" for row in sheet.to_python(nrows=20) for cell in row)


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    # A spreadsheet shows 15 digits; the rest is the noise of binary arithmetic.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
