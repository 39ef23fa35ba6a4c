from collections.abc import Sequence

from django.http import FileResponse, Http404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter

from lexcore.charts import Chart
from lexcore.tables import FORMATS
from lexcore.tables.writing import Rows
from lexgrade.web.downloads import file_download, table_download

FILE = {(200, "*/*"): OpenApiTypes.BINARY}
EXTENSION = OpenApiParameter("extension", str, "path", enum=list(FORMATS))


def text_download(name: str, text: str, media_type: str = "text/plain") -> FileResponse:
    data = [text.encode()]
    return file_download(name, f"{media_type}; charset=utf-8", lambda file: file.writelines(data))


def svg_download(name: str, chart: Chart) -> FileResponse:
    return text_download(f"{name}.svg", chart.file(), "image/svg+xml")


def rows_download(name: str, extension: str, header: Sequence[str], rows: Rows) -> FileResponse:
    if extension not in FORMATS:
        raise Http404
    return table_download(name, extension, header, rows)
