"""Writes imported ratings in short steps, and then accepts them all at once.

A new rater is excluded until the end, so that a million of their ratings come in by one small
update. The ratings of a rater whom the study already has are staged one by one.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import IntegrityError
from django.db.models import Q, QuerySet

from annotation.audit import record
from annotation.files.imports.staged_ratings import count_accepted
from annotation.files.outsiders import add_outsider
from annotation.models import Edition, Member, Rating, Role
from annotation.models.people import IMPORT_UNFINISHED
from annotation.studies.staging import Staging, staging
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from lexgrade.database import in_steps, refresh_statistics
from lexgrade.inserting import STEP, insert_rows
from lexgrade.web.progress import tracked

_CHANGED = "Someone changed these pairs or ratings meanwhile, so nothing was imported. Try again."
_UNFINISHED = {"excluded": True, "exclusion_reason": IMPORT_UNFINISHED}
_FIELDS = ("rater", "pair", "wording", "score", "status")

Status = Rating.Status


class NewRating(NamedTuple):
    rater: int
    pair_id: int
    wording: int
    score: int


def unfinished_raters(edition: Edition) -> QuerySet[Member]:
    return edition.members.filter(user__imported=True, **_UNFINISHED)


def store_ratings(
    edition: Edition,
    ratings: Sequence[NewRating],
    raters: Mapping[int, Member | User | str],
    replaced: Sequence[int],
    *,
    by: Member,
) -> None:
    """`raters` has the member, or the new rater's user or name, behind each rating's `rater`."""
    with staging(by.study) as stage:
        count_accepted(stage, edition)
        _discard(stage, edition)  # What an import left that was never accepted.
        ids = {rater: _member(stage, edition, who).pk for rater, who in raters.items()}
        new = set(unfinished_raters(edition).values_list("pk", flat=True)) & set(ids.values())
        status = {
            rater: (Status.CURRENT if pk in new else Status.STAGED).value
            for rater, pk in ids.items()
        }
        wordings = {rating.pair_id: rating.wording for rating in ratings}
        try:
            for step in in_steps(tracked(ratings, "Storing the ratings…"), STEP):
                rows = [(ids[rater], *rest, status[rater]) for rater, *rest in step]
                with stage.step():
                    insert_rows(Rating, _FIELDS, rows)
            refresh_statistics(Rating, Member)
            with stage.step():
                # The edition before its pairs, which is how a crowd locks them.
                accepted = Edition.objects.filter(pk=edition.pk)
                accepted.update(import_replaces_to=max(replaced, default=0))
                _check_wordings(edition, wordings)
                Member.objects.filter(pk__in=new).update(excluded=False, exclusion_reason="")
                record(f"Imported {len(ratings):,} ratings in {edition}", by=by)
        except (InputError, IntegrityError) as error:
            _discard(stage, edition)
            raise InputError(_CHANGED) from error
        count_accepted(stage, edition)


def _member(stage: Staging, edition: Edition, who: Member | User | str) -> Member:
    if isinstance(who, Member):
        return who
    with stage.step():
        return add_outsider(who, Role.RATER, edition, **_UNFINISHED)


def _check_wordings(edition: Edition, wordings: dict[int, int]) -> None:
    now = edition.pairs.select_for_update(no_key=True).order_by("pk").values_list("pk", "wording")
    if not wordings.items() <= set(now):
        raise InputError(_CHANGED)


def _discard(stage: Staging, edition: Edition) -> None:
    unfinished = Q(status=Status.STAGED) | Q(rater__in=unfinished_raters(edition))
    ratings = Rating.objects.filter(unfinished, rater__edition=edition)
    for step in in_steps(list(ratings.values_list("pk", flat=True))):
        with stage.step():
            ratings.filter(pk__in=step).delete()
