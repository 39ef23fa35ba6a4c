"""Lets an accepted import's staged ratings count, in short steps.

Changing a million rows at once would stop every rater on SQLite. So accepting only sets the
edition's `import_replaces_to`. Until that is cleared nothing is released, downloaded or archived,
and after a crash a worker or the next import carries on.
"""

from contextlib import suppress

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from annotation.files.rating_order import ratings_between
from annotation.models import Edition, EditionPair, Rating
from annotation.studies.staging import Staging, staging
from lexcore.errors import InputError
from lexgrade.database import id_batches, in_steps
from lexgrade.inserting import STEP
from lexgrade.web.progress import tracked

Status = Rating.Status


def count_accepted(stage: Staging, edition: Edition) -> None:
    stored = _unfinished().filter(pk=edition.pk)
    if (replaces_to := stored.values_list("import_replaces_to", flat=True).first()) is None:
        return
    raters = edition.members.all()
    staged = Rating.objects.filter(rater__in=raters, status=Status.STAGED)
    ids = sorted(staged.values_list("pk", flat=True))
    for step in in_steps(tracked(ids, "Letting the ratings count…"), STEP):
        with stage.step():
            ratings = ratings_between(raters, step[0], step[-1])
            _count(ratings.filter(status=Status.STAGED), replaces_to)
    # The crowd's marks are made anew, since they took no account of these ratings.
    stored.update(import_replaces_to=None, pool_terms="")


def finish_import(edition: Edition) -> None:
    if _unfinished().filter(pk=edition.pk).exists():
        with staging(edition.study) as stage:
            count_accepted(stage, edition)


def finish_interrupted_imports() -> None:
    for edition in _unfinished():
        with suppress(InputError):  # It is still running.
            finish_import(edition)


def check_no_import(**editions: object) -> None:
    """For whatever must not keep half of an import."""
    if edition := _unfinished().filter(**editions).first():
        raise InputError(f"Ratings in {edition} are being imported. Try again in a minute.")


def _unfinished() -> QuerySet[Edition]:
    return Edition.objects.exclude(import_replaces_to=None)


def _count(staged: QuerySet[Rating], replaces_to: int) -> None:
    """What people did since the import was planned comes after it, and so stands."""
    pairs = EditionPair.objects.select_for_update(no_key=True).order_by("pk")
    wordings = dict(pairs.filter(pk__in=staged.values("pair")).values_list("pk", "wording"))
    same = {name: OuterRef(name) for name in ("rater", "pair", "round")}
    standing = Rating.objects.filter(**same, status=Status.CURRENT)
    current = Subquery(standing.values("pk"))
    retired, superseded = [], []
    for pk, pair, wording, other in staged.values_list("pk", "pair", "wording", current):
        if wording != wordings[pair]:
            retired.append(pk)
        elif other:
            superseded.append(other if other <= replaces_to else pk)
    if superseded:
        # A correction keeps its place in a crowd's quota.
        place = standing.exclude(score=None).values(since=Coalesce("held_since", "created_at"))
        staged.update(held_since=Subquery(place))
    for status, ids in ((Status.RETIRED, retired), (Status.SUPERSEDED, superseded)):
        for some in id_batches(ids):
            Rating.objects.filter(pk__in=some).update(status=status)
    staged.update(status=Status.CURRENT)
