"""Rows of a spreadsheet file: xlsx, xls or ods."""

import io
import zipfile
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineWorkbook

from lexcore.errors import InputError
from lexcore.tables.limits import MAX_UNPACKED_BYTES, check_limit
from lexcore.tables.sources import Upload

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def workbook_rows(file: Upload) -> Iterator[tuple[int, list[str]]]:
    try:
        if file.data.startswith(_ZIP):
            size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(file.data)).filelist)
            check_limit(file.name, size, MAX_UNPACKED_BYTES, "bytes when unpacked")
        sheet = CalamineWorkbook.from_filelike(io.BytesIO(file.data)).get_sheet_by_index(0)
        rows = sheet.to_python(skip_empty_area=False)
    except (CalamineError, zipfile.BadZipFile):
        raise InputError(f"{file.name}: this is not a spreadsheet that can be opened.") from None
    for line, row in enumerate(rows, 1):
        cells = [_text(cell) for cell in row]
        if any(cells):
            yield line, cells


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    # A spreadsheet shows 15 digits; the rest is the noise of binary arithmetic.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()
