"""Storing a rater's answer: never lost, never doubled, and counted only if it may be."""

import time
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from annotation.models import Assignment, EditionPair, Member, Probe, Qualification, Rating
from annotation.rating.onboarding import edition_of
from annotation.rating.pool import INDEPENDENT, scores_given, worked_on
from lexcore.errors import InputError
from lexgrade.web.commits import commit_together
from lexgrade.web.prepared import Prepared, Slot

# Someone who leaves a pair on the screen for longer has taken a break.
LONGEST_LOOK = 120

Status = Rating.Status


class SomeoneElsesItem(Exception):
    """The item was dealt to another rater, who may share this browser."""


@dataclass(frozen=True)
class Answer:
    """`key` makes a retry harmless, and `clock` tells an old answer from its correction."""

    item: str
    score: int | None
    key: str = ""
    clock: int | None = None
    seconds: float | None = None


def clock_now() -> int:
    return time.time_ns() // 1_000_000


def rate(answer: Answer, *, by: Member) -> Rating:
    """Store the answer. One that can no longer count is still kept, and credited to the rater."""
    scale = by.study.scale
    if answer.score is not None and answer.score not in scale:
        message = _("A score is a whole number from %(low)d to %(high)d.")
        raise InputError(message % {"low": scale[0], "high": scale[-1]})
    assignment = find_assignment(answer.item, by)
    return commit_together(lambda: _store(answer, assignment, by))


def find_assignment(token: str, rater: Member) -> Assignment:
    found = _assignments(token=token, user=rater.user_id, study=rater.study_id)
    if not found:
        raise InputError(_("The server does not know this pair."))
    if found[0].rater_id != rater.pk:
        raise SomeoneElsesItem
    return found[0]


def _store(answer: Answer, assignment: Assignment, rater: Member) -> Rating:
    subject = {"pair": assignment.pair_id, "probe": assignment.probe_id}
    of_pair = assignment.pair_id is not None
    locked = (_locked_pair if of_pair else _locked_probe)(**subject)[0]
    same = {"round": assignment.round, "wording": assignment.wording}
    earlier = (_of_pair if of_pair else _of_probe)(rater=rater.pk, **subject, **same)
    if sent_before := [rating for rating in earlier if answer.key and rating.key == answer.key]:
        return sent_before[0]

    latest = max((rating.clock for rating in earlier), default=0)
    rating = Rating(
        rater_id=rater.pk,
        pair_id=assignment.pair_id,
        probe_id=assignment.probe_id,
        score=answer.score,
        key=answer.key,
        clock=max(clock_now(), latest + 1) if answer.clock is None else answer.clock,
        seconds=answer.seconds and min(answer.seconds, LONGEST_LOOK),
        **same,
    )
    current = next((rating for rating in earlier if rating.status == Status.CURRENT), None)
    if rating.clock < latest:
        rating.status = Status.SUPERSEDED
    elif _is_closed(assignment, locked, rater) or _is_surplus(rating, current, rater):
        rating.status = Status.LATE
    elif current:
        _supersede(current, rating)
    rating.save()
    Assignment.objects.filter(pk=assignment.pk).update(state=Assignment.State.ANSWERED)
    return rating


def _is_closed(assignment: Any, locked: EditionPair | Probe, rater: Member) -> bool:
    if isinstance(locked, Probe):
        return assignment.graded and assignment.round == Rating.Round.QUALIFICATION
    return (
        locked.wording != assignment.wording
        or (assignment.own and not rater.study.may_rate_own_pairs)
        # Once asked to look again, a rater's first score must stay the independent one.
        or (assignment.under_review and assignment.round == INDEPENDENT)
    )


def _is_surplus(rating: Rating, current: Rating | None, rater: Member) -> bool:
    quota = edition_of(rater).quota
    has_place = current is not None and current.score is not None
    if quota is None or rating.round != INDEPENDENT or rating.score is None or has_place:
        return False
    return bool(_pair_if_full(pair=rating.pair_id, quota=quota))


def _supersede(current: Rating, correction: Rating) -> None:
    Rating.objects.filter(pk=current.pk).update(status=Status.SUPERSEDED)
    if correction.score is None:
        EditionPair.objects.filter(pk=current.pair_id).update(has_quota=False)
    elif current.score is not None:
        correction.held_since = current.held_since or current.created_at


@Prepared
def _assignments() -> QuerySet[Assignment]:
    same = {name: OuterRef(name) for name in ("rater", "pair", "wording")}
    return Assignment.objects.filter(token=Slot("token")).annotate(
        own=Q(worked_on("pair__source", Slot("user"), Slot("study"))),
        under_review=Exists(Assignment.objects.filter(**same, round=Rating.Round.REVIEW)),
        graded=Exists(Qualification.objects.filter(rater=OuterRef("rater"))),
    )


@Prepared
def _locked_pair() -> QuerySet[EditionPair]:
    return EditionPair.with_staged.select_for_update(no_key=True).filter(pk=Slot("pair"))


@Prepared
def _locked_probe() -> QuerySet[Probe]:
    return Probe.objects.select_for_update(no_key=True).filter(pk=Slot("probe"))


def _ratings(**subject: Any) -> QuerySet[Rating]:
    same = {name: Slot(name) for name in ("rater", "round", "wording")}
    return Rating.objects.filter(**subject, **same)


_of_pair = Prepared(lambda: _ratings(pair=Slot("pair"), probe=None))
_of_probe = Prepared(lambda: _ratings(pair=None, probe=Slot("probe")))


@Prepared
def _pair_if_full() -> QuerySet[EditionPair]:
    pair = EditionPair.with_staged.filter(pk=Slot("pair"))
    return pair.alias(given=scores_given(OuterRef("pk"))).filter(given__gte=Slot("quota"))
