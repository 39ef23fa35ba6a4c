from annotation.files.outsiders import add_outsider
from annotation.models import Role
from annotation.releases.rules import release_edition
from tests.routes.rule import ADMIN, MANAGER, TEAM, TRANSLATOR, Rule

PAGES = {
    "import-study": Rule(TEAM | ADMIN | {"other_manager"}),
    "study-archive": Rule(MANAGER),
    "upload-pairs": Rule(MANAGER),
    "pairs-download": Rule(MANAGER),
    "dataset-download": Rule(TEAM),
    "dataset-ratings": Rule(TEAM),
    "upload-translations": Rule(MANAGER),
    "upload-ratings": Rule(MANAGER),
    "edition-download": Rule(MANAGER),
    "imported-person": Rule(MANAGER),
    "translation-sheet": Rule(TRANSLATOR),
    "sheet-download": Rule(TRANSLATOR),
}
RULES = {"edition-files": Rule(MANAGER), **PAGES, **{f"api-{n}": rule for n, rule in PAGES.items()}}


def arguments(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5])
    cast.store_scores(cast.rater2, [5, 5])
    dataset = release_edition(cast.german, by=cast.manager).datasets.get()
    outsider = add_outsider("Anna", Role.RATER, cast.german)
    return {
        "member_id": outsider.pk,
        "dataset_id": dataset.pk,
        "extension": "csv",
        "layout": "wide",
        "table": "ratings-long",
    }
