"""Which scores a person may see. Every page, export and API route asks here."""

from collections.abc import Collection, Set
from typing import Any

from django.db import transaction
from django.db.models import Min, Q, QuerySet

from annotation import audit
from annotation.access import Access
from annotation.models import Dataset, Member, Release, Study
from annotation.models.release import Row
from lexcore.errors import InputError
from lexcore.splits import TEST

HIDEABLE = {"random": "the random split", "lexical": "the lexical split"}
MAX_DAILY_QUOTA = 100


def hiding_releases(study: Study) -> QuerySet[Release]:
    return Release.objects.filter(edition__study=study).exclude(hidden_split="")


def secret_positions(study: Study) -> set[int]:
    """The source pairs whose scores and ratings only managers see, in every language.

    A pair's score in one language, release or derived set says much about it in the others.
    """
    in_a_hidden_test = Q(pk__in=[])
    for split in set(hiding_releases(study).values_list("hidden_split", flat=True)):
        in_a_hidden_test |= Q(**{f"{split}_split": TEST})
    return set(study.pairs.filter(in_a_hidden_test).values_list("position", flat=True))


def hidden_positions(access: Access) -> set[int]:
    """The source pairs whose scores and ratings are kept from this person."""
    return set() if access.is_manager else secret_positions(access.study)


def is_visible(sources: Collection[int], hidden: Set[int]) -> bool:
    """A row of unknown origin might come from a hidden pair."""
    return not hidden or (bool(sources) and hidden.isdisjoint(sources))


def visible_rows(dataset: Dataset, access: Access) -> list[Row]:
    hidden = hidden_positions(access)
    return [row for row in dataset.rows() if is_visible(row.sources, hidden)]


def daily_quota(study: Study) -> int:
    """Submissions a person a day. Each is scored on every data set, so the lowest quota holds."""
    return hiding_releases(study).aggregate(quota=Min("daily_quota"))["quota"] or MAX_DAILY_QUOTA


def hiding_terms(study: Study) -> dict[str, Any]:
    """The arguments of `hide_test_scores` that are in force."""
    release = hiding_releases(study).last() or Release()
    return {"split": release.hidden_split, "quota": release.daily_quota}


@transaction.atomic
def hide_test_scores(split: str, quota: int, *, by: Member) -> None:
    """Keep the scores of that split's test pairs from all but managers; "" shows them again.

    It holds for all of the study's releases, since any one would give the others away.
    """
    study = Study.objects.select_for_update(no_key=True).get(pk=by.study_id)  # as releasing does
    if split and split not in HIDEABLE:
        raise InputError("The split must be random or lexical.")
    if split and not study.pairs.filter(**{f"{split}_split": TEST}).exists():
        raise InputError(f"No pair is in the test part of {HIDEABLE[split]}.")
    if not 1 <= quota <= MAX_DAILY_QUOTA:
        raise InputError(f"The daily quota must be from 1 to {MAX_DAILY_QUOTA}.")
    releases = Release.objects.filter(edition__study=study)
    if not releases.update(hidden_split=split, daily_quota=quota):
        raise InputError("There are no scores to hide until a language is released.")
    hid = f"Hid the test scores of {HIDEABLE.get(split)}, with {quota} submissions a day"
    audit.record(hid if split else "Stopped hiding test scores", by=by)
