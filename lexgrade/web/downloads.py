import tempfile
from collections.abc import Callable, Iterable, Sequence
from typing import Any, BinaryIO

from django.http import FileResponse, HttpRequest
from django.middleware.gzip import GZipMiddleware

from lexcore.tables import FORMATS
from lexgrade.web.progress import tracked

_PACKED = ("application/zip", FORMATS["xlsx"].media_type)


class Compression(GZipMiddleware):
    """Spares files that are compressed already, which so keep their length for the browser."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_packed = response.get("Content-Type") in _PACKED
        return response if is_packed else super().process_response(request, response)


def file_download(name: str, media_type: str, write: Callable[[BinaryIO], None]) -> FileResponse:
    """Written whole before it is sent, so that a failure is an error and not a short file."""
    file = tempfile.TemporaryFile()  # noqa: SIM115 - The response closes it.
    write(file)
    file.seek(0)
    response = FileResponse(file, as_attachment=True, filename=name, content_type=media_type)
    response.block_size = 2**18
    return response


def table_download(
    stem: str, extension: str, header: Sequence[str], rows: Iterable[Sequence[Any]], total: int = 0
) -> FileResponse:
    form, rows = FORMATS[extension], tracked(rows, "Writing rows…", total)
    return file_download(
        f"{stem}.{extension}", form.media_type, lambda file: form.write(file, header, rows)
    )
