"""A whole study as one zip of JSON Lines files, with no names or addresses in it."""

import json
import zipfile
from collections.abc import Iterable
from typing import Any, BinaryIO

from annotation.files.archive import contents
from annotation.models import Study
from lexcore import __version__
from lexgrade.accounts.models import User
from lexgrade.database import batches, consistent_read

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str).encode


def pack_study(study: Study, file: BinaryIO) -> None:
    """Each file's first line names the fields, and each later line is a row, its id first."""
    with consistent_read(), zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        people = User.objects.filter(pk__in=study.members.values("user")).order_by("pk")
        fields = ["id", "native_languages"]
        counts = {
            contents.PEOPLE: _write(archive, contents.PEOPLE, fields, people.values_list(*fields))
        }
        for model in contents.archived_models():
            name = contents.file_name(model)
            fields = ["id", *(field.name for field in contents.archived_fields(model))]
            rows = contents.archived_rows(model, study.pk).values_list(*fields)
            counts[name] = _write(archive, name, fields, rows.iterator())
        manifest = {"format": contents.FORMAT, "version": contents.VERSION, "rows": counts}
        archive.writestr(contents.MANIFEST, json.dumps(manifest | {"software": __version__}))


def _write(archive: zipfile.ZipFile, name: str, fields: list[str], rows: Iterable[Any]) -> int:
    count, lines = 0, (f"{_encode(row)}\n" for row in rows)
    with archive.open(name, "w", force_zip64=True) as member:
        member.write(f"{_encode(fields)}\n".encode())
        for step in batches(lines):
            member.write("".join(step).encode())
            count += len(step)
    return count
