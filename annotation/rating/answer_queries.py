"""The queries behind each rating. They run so often that they are compiled only once."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value
from django.utils import timezone

from annotation.models import Assignment, EditionPair, Member, Probe, Qualification, Rating
from annotation.rating.pool import scores_given, worked_on
from lexgrade.web.prepared import Prepared, Slot, insert

MARK_ANSWERED = f"UPDATE {Assignment._meta.db_table} SET state = %s WHERE id = %s"


class Dealt(NamedTuple):
    """An assignment, the study's rules, and what has happened since it was dealt."""

    id: int
    rater: int
    pair: int | None
    probe: int | None
    round: str
    wording: int
    lowest: int
    highest: int
    quota: int | None
    barred: bool
    under_review: bool
    graded: bool


class Earlier(NamedTuple):
    id: int
    score: int | None
    status: str
    key: str
    clock: int
    held_since: datetime | None
    created_at: datetime


def find_dealt(token: str, rater: Member) -> Dealt | None:
    rows = _dealt.rows(token=token, user=rater.user_id, study=rater.study_id)
    return Dealt(*rows[0]) if rows else None


def lock_subject(dealt: Dealt) -> int:
    """Hold the pair or probe until the transaction ends. Returns its present wording."""
    return (_pair_wording if dealt.pair else _probe_wording).rows(**dealt._asdict())[0][0]


def earlier_answers(dealt: Dealt) -> list[Earlier]:
    return [
        Earlier(*row) for row in (_of_pair if dealt.pair else _of_probe).rows(**dealt._asdict())
    ]


def count_scores(dealt: Dealt) -> int:
    return _scores_given.rows(pair=dealt.pair)[0][0]


def add_rating(dealt: Dealt, *, held_since: datetime | None, **columns: Any) -> None:
    stored_time = connection.ops.adapt_datetimefield_value
    insert(
        Rating,
        rater_id=dealt.rater,
        pair_id=dealt.pair,
        probe_id=dealt.probe,
        round=dealt.round,
        wording=dealt.wording,
        held_since=stored_time(held_since),
        created_at=stored_time(timezone.now()),
        **columns,
    )
    with connection.cursor() as cursor:
        cursor.execute(MARK_ANSWERED, [Assignment.State.ANSWERED.value, dealt.id])


@Prepared
def _dealt() -> QuerySet[Assignment, Any]:
    same = {name: OuterRef(name) for name in ("rater", "pair", "wording")}
    own = worked_on("pair__source", Slot("user"), Slot("study"))
    found = Assignment.objects.filter(token=Slot("token")).annotate(
        lowest=F("rater__study__scale_min"),
        highest=F("rater__study__scale_max"),
        quota=F("rater__edition__quota"),
        barred=Q(own, rater__study__may_rate_own_pairs=False),
        under_review=Exists(Assignment.objects.filter(**same, round=Rating.Round.REVIEW)),
        graded=Exists(Qualification.objects.filter(rater=OuterRef("rater"))),
    )
    return found.values_list(*Dealt._fields)


@Prepared
def _pair_wording() -> QuerySet[EditionPair, Any]:
    pair = EditionPair.with_staged.filter(pk=Slot("pair"))
    return pair.select_for_update(no_key=True).values_list("wording")


@Prepared
def _probe_wording() -> QuerySet[Probe, Any]:
    probe = Probe.objects.filter(pk=Slot("probe"))
    return probe.select_for_update(no_key=True).values_list(Value(0))


def _earlier(**subject: Any) -> QuerySet[Rating, Any]:
    same = {name: Slot(name) for name in ("rater", "round", "wording")}
    return Rating.objects.filter(**subject, **same).values_list(*Earlier._fields)


_of_pair = Prepared(lambda: _earlier(pair=Slot("pair"), probe=None))
_of_probe = Prepared(lambda: _earlier(pair=None, probe=Slot("probe")))


@Prepared
def _scores_given() -> QuerySet[EditionPair, Any]:
    pair = EditionPair.with_staged.filter(pk=Slot("pair"))
    return pair.values_list(scores_given(OuterRef("pk")))
