import tempfile
from collections.abc import Callable, Iterable, Sequence
from typing import Any, BinaryIO

from django.http import FileResponse

from lexcore.tables import FORMATS


def file_download(name: str, media_type: str, write: Callable[[BinaryIO], None]) -> FileResponse:
    """Written whole before it is sent, so that a failure is an error and not a short file."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 - The response closes it.
    write(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=name, content_type=media_type)


def table_download(
    stem: str, extension: str, header: Sequence[str], rows: Iterable[Sequence[Any]]
) -> FileResponse:
    form = FORMATS[extension]
    return file_download(
        f"{stem}.{extension}", form.media_type, lambda file: form.write(file, header, rows)
    )
