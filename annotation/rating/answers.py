"""Storing a rater's answer: never lost, never doubled, and counted only if it may be."""

import time
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from annotation.models import EditionPair, Member, Rating
from annotation.rating import answer_queries as queries
from annotation.rating.answer_queries import Dealt, Earlier
from annotation.rating.pool import INDEPENDENT
from lexcore.errors import InputError
from lexgrade.web.commits import commit_together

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


def rate(answer: Answer, *, by: Member) -> None:
    """Store the answer. One that can no longer count is still kept, and credited to the rater."""
    dealt = find_item(answer.item, by)
    if answer.score is not None and answer.score not in range(dealt.lowest, dealt.highest + 1):
        message = _("A score is a whole number from %(low)d to %(high)d.")
        raise InputError(message % {"low": dealt.lowest, "high": dealt.highest})
    commit_together(lambda: _store(answer, dealt))


def find_item(token: str, rater: Member) -> Dealt:
    dealt = queries.find_dealt(token, rater)
    if dealt is None:
        raise InputError(_("The server does not know this pair."))
    if dealt.rater != rater.pk:
        raise SomeoneElsesItem
    return dealt


def _store(answer: Answer, dealt: Dealt) -> None:
    wording = queries.lock_subject(dealt)
    earlier = queries.earlier_answers(dealt)
    if answer.key and any(given.key == answer.key for given in earlier):
        return
    latest = max((given.clock for given in earlier), default=0)
    clock = max(clock_now(), latest + 1) if answer.clock is None else answer.clock
    current = next((given for given in earlier if given.status == Status.CURRENT), None)
    status, held_since = Status.CURRENT, None
    if clock < latest:
        status = Status.SUPERSEDED
    elif (
        wording != dealt.wording
        or _is_closed(dealt)
        or (answer.score is not None and _lacks_a_place(dealt, current))
    ):
        status = Status.LATE
    elif current:
        held_since = _supersede(current, answer, dealt)
    queries.add_rating(
        dealt,
        score=answer.score,
        status=status.value,
        key=answer.key,
        clock=clock,
        seconds=answer.seconds and min(answer.seconds, LONGEST_LOOK),
        held_since=held_since,
    )


def _is_closed(dealt: Dealt) -> bool:
    return (
        dealt.barred
        or (dealt.graded and dealt.round == Rating.Round.QUALIFICATION)
        # Once asked to look again, a rater's first score must stay the independent one.
        or (dealt.under_review and dealt.round == INDEPENDENT)
    )


def _lacks_a_place(dealt: Dealt, current: Earlier | None) -> bool:
    if dealt.quota is None or dealt.round != INDEPENDENT or (current and current.score is not None):
        return False
    return queries.count_scores(dealt) >= dealt.quota


def _supersede(current: Earlier, correction: Answer, dealt: Dealt) -> datetime | None:
    """Returns since when the correction has had its place in the quota, if it inherits one."""
    Rating.objects.filter(pk=current.id).update(status=Status.SUPERSEDED)
    if correction.score is None and dealt.pair:
        EditionPair.objects.filter(pk=dealt.pair).update(has_quota=False)
    return None if current.score is None else current.held_since or current.created_at
