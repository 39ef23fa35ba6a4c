from collections.abc import Sequence

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes

from lexcore.charts import Chart
from lexcore.tables import FORMATS, table_bytes
from lexcore.tables.writing import Rows

FILE = {(200, "*/*"): OpenApiTypes.BINARY}


def download(data: bytes, name: str, media_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, content_type=media_type, headers=headers)


def svg_download(chart: Chart, name: str) -> HttpResponse:
    return download(chart.file().encode(), f"{name}.svg", "image/svg+xml")


def table_download(name: str, extension: str, header: Sequence[str], rows: Rows) -> HttpResponse:
    if extension not in FORMATS:
        raise Http404
    data = table_bytes(extension, header, rows)
    return download(data, f"{name}.{extension}", FORMATS[extension].media_type)
