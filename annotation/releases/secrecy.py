"""Which scores a person may see. Every page, export and API route asks here."""

from annotation.access import Access
from annotation.models import Dataset, Release
from annotation.models.release import Row


def hidden_positions(access: Access) -> set[int]:
    """The source pairs whose scores and ratings are kept from this person, in every language.

    A pair's score in one language, release or derived set says much about it in the others.
    """
    if access.is_manager:
        return set()
    releases = Release.objects.filter(edition__study=access.study).exclude(hidden_split="")
    return {
        position
        for split in set(releases.values_list("hidden_split", flat=True))
        for position in access.study.pairs.filter(**{f"{split}_split": "test"}).values_list(
            "position", flat=True
        )
    }


def visible_rows(dataset: Dataset, access: Access) -> list[Row]:
    hidden = hidden_positions(access)
    return [row for row in dataset.rows() if hidden.isdisjoint(row.sources)]
