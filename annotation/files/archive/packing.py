"""A whole study as one zip of JSON Lines files, with no names or addresses in it."""

import json
import zipfile
from collections.abc import Iterable, Sequence
from typing import Any, BinaryIO

import msgspec
from django.db import connection
from django.db.models import DateTimeField, Field, Func, JSONField, QuerySet, TextField
from django.db.models.functions import Cast

from annotation.files.archive import contents
from annotation.files.imports.staged_ratings import check_no_import
from annotation.models import Study
from lexcore import __version__
from lexgrade.accounts.models import User
from lexgrade.database import batches, consistent_read
from lexgrade.web.progress import report

_encode_lines = msgspec.json.Encoder().encode_lines


def pack_study(study: Study, file: BinaryIO) -> None:
    """Each file's first line names the fields, and each later line is a row, its id first."""
    archive = zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with consistent_read(), archive:
        check_no_import(study=study)
        people = User.objects.filter(pk__in=study.members.values("user")).order_by("pk")
        tables = {contents.PEOPLE: (people, contents.PEOPLE_FIELDS)} | {
            contents.file_name(model): (
                contents.archived_rows(model, study.pk),
                contents.archived_fields(model),
            )
            for model in contents.archived_models()
        }
        counts = dict.fromkeys(tables, 0)
        total = sum(rows.count() for rows, _ in tables.values())
        for name, (rows, fields) in tables.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.write(_encode_lines([["id", *(field.name for field in fields)]]))
                for step in _steps(rows, fields):
                    member.write(_encode_lines(step))
                    counts[name] += len(step)
                    report("Packing the study…", sum(counts.values()), total)
        manifest = {"format": contents.FORMAT, "version": contents.VERSION, "rows": counts}
        archive.writestr(contents.MANIFEST, json.dumps(manifest | {"software": __version__}))


def _steps(rows: QuerySet, fields: list[Field]) -> Iterable[Sequence[Sequence[Any]]]:
    size = contents.rows_a_step(rows.model)
    documents = [place for place, field in enumerate(fields, 1) if isinstance(field, JSONField)]
    for step in batches(rows.values_list("pk", *map(_as_text, fields)).iterator(size), size):
        if documents:
            columns = list(zip(*step, strict=True))
            for place in documents:
                columns[place] = tuple(msgspec.Raw(text or "null") for text in columns[place])
            step = list(zip(*columns, strict=True))
        yield step


def _as_text(field: Field) -> Any:
    """Parsing what the database holds as text, only to write it again, would take most time."""
    if isinstance(field, JSONField):
        return Cast(field.name, TextField())
    if isinstance(field, DateTimeField) and connection.vendor == "sqlite":
        return Func(field.name, template="%(expressions)s || '+00:00'", output_field=TextField())
    return field.name
