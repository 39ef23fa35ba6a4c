"""What each person has done, to pay them by, and what is waiting for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Exists, Max, OuterRef, Q, Subquery, Sum
from django.db.models.expressions import CombinedExpression
from django.db.models.functions import Coalesce
from django.urls import reverse

from annotation.adjudication import queue as adjudicating
from annotation.models import Decision, Member, Rating, Role, Translation
from annotation.models.people import IMPORT_UNFINISHED
from annotation.rating import queue as rating
from annotation.translation import queue as translating
from lexgrade.database import count_distinct

QUEUES = {Role.TRANSLATOR: translating, Role.ADJUDICATOR: adjudicating, Role.RATER: rating}
ROUTES = {Role.TRANSLATOR: "translate", Role.ADJUDICATOR: "adjudicate", Role.RATER: "rate"}

TIMES = {"time": Sum("seconds", default=0.0), "last": Max("created_at")}


@dataclass
class Work:
    member: Member
    answers: int = 0
    seconds: float = 0
    last_at: datetime | None = None

    @property
    def time(self) -> str:
        hours, minutes = divmod(round(self.seconds / 60), 60)
        return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def work_done(members: Sequence[Member]) -> list[Work]:
    """Late and retired answers are credited. A correction adds time, but not an answer."""
    work = {member.pk: Work(member) for member in members}
    ratings = Rating.objects.exclude(status=Rating.Status.STAGED)
    finished = [member.pk for member in members if member.exclusion_reason != IMPORT_UNFINISHED]
    decisions = Decision.objects.filter(kind=Decision.Kind.ADJUDICATED)
    for rows, person, answers in (
        (ratings, "rater", _count_ratings()),
        (Translation.objects.all(), "translator", count_distinct("pair", "source_version")),
        (decisions, "by", _count_decisions()),
    ):
        totals = rows.filter(**{f"{person}__in": finished}).order_by().values_list(person)
        for pk, *figures in totals.annotate(answers=answers, **TIMES):
            work[pk] = Work(work[pk].member, *figures)
    return list(work.values())


def _count_ratings() -> CombinedExpression:
    """A late rating supersedes nothing, so it can be a correction of one that is paid already."""
    kept = Q(status__in=[Rating.Status.CURRENT, Rating.Status.RETIRED])
    same = {name: OuterRef(name) for name in ("rater", "round", "wording")}
    subject = Q(pair=OuterRef("pair")) | Q(pair=None, probe=OuterRef("probe"))
    paid = Exists(Rating.objects.filter(kept, subject, **same))
    only_late = Q(status=Rating.Status.LATE) & Q(~paid)
    late = count_distinct("pair", "probe", "round", "wording", among=only_late)
    return Count("id", filter=kept) + late


def _count_decisions() -> Count:
    """A corrected source pair is new work. The answers given by then say which one was decided."""
    answers = Translation.objects.filter(
        pair=OuterRef("pair"), created_at__lte=OuterRef("created_at")
    )
    version = Subquery(answers.order_by("-source_version").values("source_version")[:1])
    return count_distinct("pair", Coalesce(version, 0))


def work_waiting(member: Member) -> int:
    return QUEUES[Role(member.role)].count_waiting(member)


def work_link(member: Member) -> str:
    assert member.edition
    return reverse(ROUTES[Role(member.role)], args=[member.study_id, member.edition.language])
