"""An uploaded archive's rows. Nothing in it is trusted."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import msgspec
from django.core.files import File

from annotation.files.archive import contents
from lexcore.errors import InputError
from lexcore.tables.limits import check_limit
from lexgrade.database import batches
from lexgrade.web.progress import report

Columns = list[Sequence[Any]]

MAX_UNPACKED_BYTES = 2 * 2**30
_MAX_LINE_BYTES = 128 * 2**20
_LATER_VERSION = "It was made by a later version of LexGrade. Upgrade this installation first."


class Archive:
    def __init__(self, file: File) -> None:
        self.name = name = file.name or "The file"
        self._zip = zipfile.ZipFile(file)
        unpacked = sum(member.file_size for member in self._zip.filelist)
        check_limit(name, unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked")
        manifest = next(self._lines(contents.MANIFEST))
        if manifest["format"] != contents.FORMAT:
            raise ValueError(manifest["format"])
        self._counts, self._done = dict(manifest["rows"]), 0
        known = {contents.PEOPLE, *map(contents.file_name, contents.archived_models())}
        if manifest["version"] > contents.VERSION or self._counts.keys() - known:
            raise InputError(f"{name}: {_LATER_VERSION}")

    def table(self, name: str, known: list[str], size: int) -> tuple[list[str], Iterator[Columns]]:
        """The fields after the id, and the columns of `size` rows at a time.

        An earlier version may lack tables and fields.
        """
        if name not in self._counts:
            return [], iter(())
        lines = self._lines(name)
        _, *fields = next(lines)
        if not set(fields) <= set(known):
            raise InputError(f"{self.name}: {_LATER_VERSION}")
        return fields, self._counted(name, batches(lines, size))

    def _counted(self, name: str, steps: Iterator[list[Any]]) -> Iterator[Columns]:
        before = self._done
        for rows in steps:
            report("Storing the study…", self._done, sum(self._counts.values()))
            self._done += len(rows)
            yield list(zip(*rows, strict=True))
        if (count := self._done - before) != self._counts[name]:
            raise InputError(f"{self.name}: {name} has {count} rows, not {self._counts[name]}.")

    def _lines(self, name: str) -> Iterator[Any]:
        with io.BufferedReader(self._zip.open(name), 2**16) as member:  # type: ignore[type-var]
            yield from map(
                msgspec.json.decode, iter(partial(member.readline, _MAX_LINE_BYTES), b"")
            )
