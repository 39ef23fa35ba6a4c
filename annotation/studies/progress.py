"""How far each language has come, what holds it up, and when it should be done."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import Least
from django.utils import timezone

from annotation.models import (
    Decision,
    Edition,
    EditionPair,
    Member,
    Rating,
    Role,
    Study,
    Translation,
)
from annotation.rating.counted import counted_ratings
from annotation.rating.own_pairs import barred_pairs
from annotation.rating.pool import scores_given
from lexgrade.database import count_distinct, count_of

RECENT = timedelta(days=7)
FURTHEST_DAYS = 3650
FIRST_ROUND = {"round": Rating.Round.INDEPENDENT, "status": Rating.Status.CURRENT}
State = EditionPair.State


@dataclass(frozen=True)
class Stage:
    name: str
    role: Role
    done: int
    total: int
    people: int
    people_needed: int
    done_a_day: float

    @property
    def left(self) -> int:
        return max(self.total - self.done, 0)

    @property
    def days_left(self) -> float | None:
        if not self.left:
            return 0
        return self.left / self.done_a_day if self.done_a_day else None

    @property
    def people_missing(self) -> int:
        return max(self.people_needed - self.people, 0) if self.left else 0


@dataclass(frozen=True)
class EditionProgress:
    edition: Edition
    pairs: int
    untranslatable: int
    stages: list[Stage]

    @property
    def rated(self) -> int:
        return self.stages[-1].done

    @property
    def begun(self) -> bool:
        """Whether it has raters or ratings here, unlike an edition scored elsewhere."""
        return bool(self.rated or self.stages[-1].people)

    @property
    def finished(self) -> bool:
        return bool(self.pairs) and not any(stage.left for stage in self.stages)

    @property
    def bottleneck(self) -> Stage | None:
        """The first stage that lacks people or has stopped, or else the slowest."""
        unfinished = [stage for stage in self.stages if stage.left]
        stuck = [stage for stage in unfinished if stage.people_missing or not stage.days_left]
        return stuck[0] if stuck else max(unfinished, key=lambda s: s.days_left or 0, default=None)

    @property
    def expected_finish(self) -> datetime | None:
        slowest = self.bottleneck
        if slowest is None or slowest.people_missing or not slowest.days_left:
            return None
        if slowest.days_left > FURTHEST_DAYS:
            return None
        return timezone.now() + timedelta(days=slowest.days_left)


def study_progress(study: Study) -> list[EditionProgress]:
    return [edition_progress(edition) for edition in study.editions.all()]


def edition_progress(edition: Edition) -> EditionProgress:
    states = Counter(dict(edition.pairs.values_list("state").annotate(Count("id"))))
    total, untranslatable = states.total(), states[State.UNTRANSLATABLE]
    counted = edition.members.filter(excluded=False).exclude(qualification__admitted=False)
    staff = Counter(counted.filter(active=True).values_list("role", flat=True))

    def stage(name: str, role: Role, done: int, goal: int, needed: int, pace: float) -> Stage:
        return Stage(name, role, min(done, goal), goal, staff[role], needed, pace)

    stages = []
    if not edition.is_source:
        _, pace = _tally(Translation.objects.filter(translator__edition=edition, current=True))
        twice = total - states[State.TRANSLATING]
        stages.append(stage("Translation", Role.TRANSLATOR, twice, total, 2, pace / 2))
        decisions = Decision.objects.filter(by__edition=edition, kind=Decision.Kind.ADJUDICATED)
        settled, pace = _tally(decisions, Count("pair", distinct=True))
        disputed = settled + states[State.ADJUDICATING]
        stages.append(stage("Adjudication", Role.ADJUDICATOR, settled, disputed, 1, pace))

    # Each present rater owes an answer to each pair, but a crowd owes scores that count.
    answers, rateable = Rating.objects.filter(**FIRST_ROUND), total - untranslatable
    present = counted.filter(active=True, role=Role.RATER)
    ratings, pace = _tally(answers.filter(rater__in=present))
    if edition.quota:
        ratings = counted_ratings(edition).filter(**FIRST_ROUND).count()
        goal = edition.quota * rateable
        raters = _crowd_needed(edition, rateable, present, goal - ratings)
    else:
        raters, left = _rating_left(edition, rateable, present, ratings)
        ratings += answers.filter(rater__in=counted.filter(active=False)).count()
        goal = ratings + left
    stages.append(stage("Rating", Role.RATER, ratings, goal, raters, pace))
    return EditionProgress(edition, total, untranslatable, stages)


def _crowd_needed(edition: Edition, pairs: int, present: QuerySet[Member], left: int) -> int:
    """More than the quota where raters do not know a word, or have used their limit."""
    quota, limit = edition.quota or 0, edition.pairs_per_rater
    unknown = Rating.objects.filter(rater__in=present, score=None, **FIRST_ROUND)
    answers = Rating.objects.filter(
        pair=OuterRef("pk"), rater__active=True, rater__excluded=False, **FIRST_ROUND
    )
    doubted = EditionPair.objects.filter(pk__in=unknown.values("pair"))
    counts = doubted.values_list(scores_given(OuterRef("pk")), count_of(answers))
    needed = max((quota - scores + asked for scores, asked in counts if scores < quota), default=0)
    if limit and pairs:
        allowed = dict.fromkeys(present.values_list("pk", flat=True), pairs)
        if (unowed := left - _owed_within(limit, allowed)) > 0:
            needed = max(needed, len(allowed) + math.ceil(unowed / min(pairs, limit)))
    return max(needed, quota)


def _rating_left(
    edition: Edition, pairs: int, present: QuerySet[Member], given: int
) -> tuple[int, int]:
    """The raters needed and the answers to come, when the `present` raters have `given` some."""
    each, minimum = min(pairs, edition.pairs_per_rater or pairs), edition.study.min_ratings
    allowed = dict.fromkeys(present.values_list("pk", flat=True), pairs)
    for rater, own in barred_pairs(edition).items():
        if rater.pk in allowed:
            rated = rater.ratings.filter(**FIRST_ROUND).values("pair")
            own = own.exclude(state=State.UNTRANSLATABLE).exclude(pk__in=rated)
            allowed[rater.pk] -= own.count()
    raters, limit = len(allowed), edition.pairs_per_rater
    owed = _owed_within(limit, allowed) if limit else max(sum(allowed.values()) - given, 0)
    if not pairs or (raters >= minimum and not limit and set(allowed.values()) == {pairs}):
        return raters, owed
    answers = Rating.objects.filter(rater__edition=edition, rater__excluded=False, **FIRST_ROUND)
    by_pair = answers.values("pair").annotate(useful=Least(Count("pk"), minimum))
    lacking = minimum * pairs - by_pair.aggregate(total=Sum("useful", default=0))["total"]
    return raters + math.ceil(max(lacking - owed, 0) / each), max(owed, lacking)


def _owed_within(limit: int, allowed: dict[int, int]) -> int:
    """`allowed` is how many pairs each rater may rate. Late and retired answers use the limit."""
    owed = {rater: min(pairs, limit) for rater, pairs in allowed.items()}
    answers = Rating.objects.filter(rater__in=list(allowed), round=Rating.Round.INDEPENDENT)
    for rater, given, used in answers.values_list("rater").annotate(
        given=Count("pk", filter=Q(**FIRST_ROUND)), used=count_distinct("pair", "wording")
    ):
        owed[rater] = max(min(allowed[rater] - given, limit - used), 0)
    return sum(owed.values())


def _tally(rows: QuerySet, count: Count | None = None) -> tuple[int, float]:
    """How many rows there are, and how many a day were added recently."""
    now = timezone.now()
    recent = Q(created_at__gt=now - RECENT, seconds__gt=0)  # Imported rows took no time.
    total, lately, since = rows.aggregate(
        total=count or Count("*"),
        lately=Count("id", filter=recent),
        since=Min("created_at", default=now),
    ).values()
    return total, lately / max(min(now - since, RECENT) / timedelta(days=1), 1)
