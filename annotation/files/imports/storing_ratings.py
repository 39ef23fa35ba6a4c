"""Writes imported ratings in short steps, and lets them all count at once."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import IntegrityError
from django.db.models import QuerySet

from annotation.audit import record
from annotation.files.inserting import STEP, insert_rows
from annotation.models import Edition, Member, Rating
from annotation.settling import in_steps as id_steps
from annotation.studies.staging import Staging, staging
from lexcore.errors import InputError
from lexgrade.database import in_steps

_CHANGED = "Someone changed these pairs or ratings meanwhile, so nothing was imported. Try again."
_FIELDS = ("rater", "pair", "wording", "score", "status")

Status = Rating.Status


class NewRating(NamedTuple):
    rater: int
    pair_id: int
    wording: int
    score: int


def store_ratings(
    edition: Edition,
    ratings: Sequence[NewRating],
    member_ids: Mapping[int, int],
    replaced: Sequence[int],
    *,
    by: Member,
) -> None:
    """`member_ids` has the member behind each rating's `rater`; `replaced` are rating ids."""
    with staging(by.study) as stage:
        _discard(stage, edition)  # What an interrupted import left.
        try:
            for step in in_steps(ratings, STEP):
                rows = [(member_ids[rater], *rest, Status.STAGED.value) for rater, *rest in step]
                with stage.step():
                    insert_rows(Rating, _FIELDS, rows)
            with stage.step():
                _show(edition, {rating.pair_id: rating.wording for rating in ratings}, replaced)
                record(f"Imported {len(ratings):,} ratings in {edition}", by=by)
        except (InputError, IntegrityError) as error:
            _discard(stage, edition)
            raise InputError(_CHANGED) from error


def _show(edition: Edition, wordings: dict[int, int], replaced: Sequence[int]) -> None:
    now = edition.pairs.select_for_update().order_by("pk").values_list("pk", "wording")
    if not wordings.items() <= dict(now).items():
        raise InputError(_CHANGED)
    for step in id_steps(replaced):
        Rating.objects.filter(pk__in=step).update(status=Status.SUPERSEDED)
    _staged(edition).update(status=Status.CURRENT)


def _discard(stage: Staging, edition: Edition) -> None:
    for step in in_steps(list(_staged(edition).values_list("pk", flat=True))):
        with stage.step():
            _staged(edition).filter(pk__in=step).delete()


def _staged(edition: Edition) -> QuerySet[Rating]:
    return Rating.objects.filter(rater__in=edition.members.all(), status=Status.STAGED)
