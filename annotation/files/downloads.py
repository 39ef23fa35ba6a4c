"""Each download as a response, for pages and the API alike."""

from collections.abc import Collection
from functools import partial

from django.http import FileResponse, Http404
from django.shortcuts import get_object_or_404
from django.utils.text import slugify

from annotation.access import Access
from annotation.files import exports
from annotation.files.archive.packing import pack_study
from annotation.files.sheets import issue_sheet
from annotation.models import Dataset, Edition, Member, Study
from lexcore.tables import FORMATS
from lexgrade.web.downloads import file_download, table_download

# The published layout cannot tell an empty cell or a space from the gap between columns.
TABLE_FORMATS = {extension: form for extension, form in FORMATS.items() if extension != "txt"}


def dataset_file(access: Access, dataset_id: int, extension: str) -> FileResponse:
    _must_offer(FORMATS, extension)
    dataset = get_object_or_404(access.study.datasets, pk=dataset_id)
    table = exports.dataset_table(dataset, access, published_layout=extension == "txt")
    return _table_file(access.study, table, extension)


def released_ratings_file(
    access: Access, dataset_id: int, layout: str, extension: str
) -> FileResponse:
    _must_offer(TABLE_FORMATS, extension)
    _must_offer(exports.RATING_LAYOUTS, layout)
    dataset = get_object_or_404(access.study.datasets, pk=dataset_id, kind=Dataset.Kind.RELEASE)
    if not dataset.release.record.get("raters"):  # Published ratings do not say who gave them.
        raise Http404
    return _table_file(access.study, exports.released_ratings(dataset, access, layout), extension)


def pairs_file(study: Study, extension: str) -> FileResponse:
    _must_offer(TABLE_FORMATS, extension)
    return _table_file(study, exports.source_pairs(study), extension)


def edition_file(edition: Edition, table: str, extension: str) -> FileResponse:
    _must_offer(TABLE_FORMATS, extension)
    _must_offer(exports.EDITION_TABLES, table)
    return _table_file(edition.study, exports.EDITION_TABLES[table](edition), extension)


def sheet_file(translator: Member, count: int, extension: str) -> FileResponse:
    return _table_file(translator.study, issue_sheet(count, by=translator), extension)


def archive_file(study: Study) -> FileResponse:
    return file_download(
        _file_name(study, "archive.zip"), "application/zip", partial(pack_study, study)
    )


def _must_offer(choices: Collection[str], choice: str) -> None:
    if choice not in choices:
        raise Http404


def _table_file(study: Study, table: exports.Export, extension: str) -> FileResponse:
    return table_download(
        _file_name(study, table.name), extension, table.header, table.rows, table.total
    )


def _file_name(study: Study, name: str) -> str:
    prefix = slugify(study.name, allow_unicode=True)[:60] or "study"
    return f"{prefix}-{name.replace(' ', '-')}"
