"""An uploaded archive's rows. Nothing in it is trusted."""

import json
import math
import zipfile
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.db import connection, models

from annotation.files.archive import contents
from lexcore.errors import InputError
from lexcore.tables.limits import check_limit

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
        self._counts = dict(manifest["rows"])
        known = {contents.PEOPLE, *map(contents.file_name, contents.archived_models())}
        if manifest["version"] > contents.VERSION or self._counts.keys() - known:
            raise InputError(f"{name}: {_LATER_VERSION}")

    def table(self, name: str, known: list[str]) -> tuple[list[str], Iterator[list[Any]]]:
        """The fields after the id, and the rows. An earlier version may lack tables and fields."""
        if name not in self._counts:
            return [], iter(())
        lines = self._lines(name)
        _, *fields = next(lines)
        if not set(fields) <= set(known):
            raise InputError(f"{self.name}: {_LATER_VERSION}")
        return fields, self._counted(name, lines)

    def _counted(self, name: str, rows: Iterator[Any]) -> Iterator[Any]:
        count = 0
        for row in rows:
            count += 1
            yield row
        if count != self._counts[name]:
            raise InputError(f"{self.name}: {name} has {count} rows, not {self._counts[name]}.")

    def _lines(self, name: str) -> Iterator[Any]:
        with self._zip.open(name) as member:
            while line := member.readline(_MAX_LINE_BYTES):
                yield json.loads(line)


def value_checker(field: models.Field) -> Callable[[Any], Any]:
    """From an archive's value to the database's. It raises ValidationError if that is unfit."""

    def check(value: Any) -> Any:
        value = field.to_python(value)
        if value is None and not field.null:
            raise ValidationError(f"{field.name} is missing")
        if isinstance(value, float) and not math.isfinite(value):
            raise ValidationError(f"{field.name} is not a number")
        if isinstance(value, str) and "\0" in value:
            raise ValidationError(f"{field.name} holds a control character")
        if value not in field.empty_values:
            field.validate(value, None)
            field.run_validators(value)
        return field.get_db_prep_save(value, connection)

    return check if isinstance(field, models.JSONField) else lru_cache(256, typed=True)(check)
