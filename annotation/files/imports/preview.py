"""How a file was read, shown before anything is imported."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext

from annotation.files.imports.plan import Importer, Plan
from lexcore.errors import InputError
from lexcore.tables import ReadOptions, Table, Upload, read_table, read_text
from lexcore.tables.limits import check_limit
from lexgrade.web.progress import report, tracked

MAX_UPLOAD_BYTES = 100 * 2**20
_SHOWN_CELLS, _SHOWN_WORDS, _SEARCHED_CHARACTERS = 4, 10, 2_000_000
_WORD_BREAK = re.compile(r'[ \t\r\n,;|"]')


class Column(NamedTuple):
    number: int
    name: str
    role: str
    cells: list[str]


@dataclass
class Preview:
    """It has either a plan or an error, and as much else as could be read."""

    encoding: str = ""
    accented_words: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    plan: Plan | None = None
    error: InputError | None = None

    def carry_out(self) -> str:
        if self.plan is None:
            raise self.error or InputError("There is nothing to import.")
        report(gettext("Importing…"))
        return self.plan.carry_out()


def preview_import(file: UploadedFile, options: ReadOptions, importer: Importer) -> Preview:
    preview, name = Preview(), file.name or "The file"
    try:
        check_limit(name, file.size or 0, MAX_UPLOAD_BYTES, "bytes")
        upload = Upload(name, file.read())
        table = watched_table(upload, options.in_languages(*importer.languages), importer.max_rows)
        if table.encoding:
            preview.encoding = table.encoding
            preview.accented_words = _accented_words(read_text(upload, table.encoding))
        preview.columns = _columns(table, {})  # In case their roles cannot be told.
        roles = importer.columns(table).items()
        preview.columns = _columns(table, {i: role for i, role in roles if role in importer.roles})
        preview.plan = importer.plan(table)
    except InputError as error:
        preview.error = error
    return preview


def watched_table(upload: Upload, options: ReadOptions, max_rows: int) -> Table:
    """Whoever waits for the request sees how many of its rows were read."""
    report(stage := gettext("Reading the file…"))
    table = read_table(upload, options, max_rows)
    lines = upload.data.count(b"\n") if table.encoding else 0
    return replace(table, rows=tracked(table.rows, stage, lines))


def _columns(table: Table, roles: dict[int, str]) -> list[Column]:
    names = [*table.header, *[""] * table.width]
    first = [[*cells, *[""] * table.width] for _, cells in table.sample[:_SHOWN_CELLS]]
    return [
        Column(i + 1, names[i][:60], roles.get(i, ""), [cells[i][:60] for cells in first])
        for i in range(table.width)
    ]


def _accented_words(text: str) -> list[str]:
    """A word for each character beyond ASCII: a wrong encoding shows in these."""
    text = text[:_SEARCHED_CHARACTERS]
    places = sorted(
        text.index(letter) for letter in sorted(set(text))[-200:] if not letter.isascii()
    )
    words = (
        _WORD_BREAK.split(text[max(at - 30, 0) : at])[-1] + _WORD_BREAK.split(text[at : at + 30])[0]
        for at in places
    )
    return list(dict.fromkeys(words))[:_SHOWN_WORDS]
