from django.urls import path

from annotation.files import api, views
from annotation.routes import EDITION, STUDY

DATASET = STUDY + "datasets/<int:dataset_id>/"

# Each has the same address under `api/`.
ROUTES = [
    ("import-study", "studies/import/", views.upload_archive, api.StudyImport),
    ("study-archive", STUDY + "archive.zip", views.download_archive, api.ArchiveFile),
    ("upload-pairs", STUDY + "pairs/upload/", views.upload_pairs, api.PairsImport),
    ("pairs-download", STUDY + "pairs.<slug:extension>", views.download_pairs, api.PairsFile),
    (
        "dataset-download",
        DATASET + "pairs.<slug:extension>",
        views.download_dataset,
        api.DatasetFile,
    ),
    (
        "dataset-ratings",
        DATASET + "ratings-<slug:layout>.<slug:extension>",
        views.download_released_ratings,
        api.ReleasedRatingsFile,
    ),
    (
        "upload-translations",
        EDITION + "files/translations/",
        views.upload_translations,
        api.TranslationsImport,
    ),
    ("upload-ratings", EDITION + "files/ratings/", views.upload_ratings, api.RatingsImport),
    (
        "edition-download",
        EDITION + "files/<slug:table>.<slug:extension>",
        views.download_edition,
        api.EditionFile,
    ),
    (
        "imported-person",
        STUDY + "imported-people/<int:member_id>/",
        views.imported_person,
        api.ImportedPerson,
    ),
    ("translation-sheet", EDITION + "sheet/", views.translation_sheet, api.SheetImport),
    ("sheet-download", EDITION + "sheet/download/", views.download_sheet, api.SheetFile),
]

urlpatterns = [
    path(EDITION + "files/", views.edition_files, name="edition-files"),
    *(path(address, page, name=name) for name, address, page, _ in ROUTES),
    *(
        path(f"api/{address}", view.as_view(), name=f"api-{name}")
        for name, address, _, view in ROUTES
    ),
]
