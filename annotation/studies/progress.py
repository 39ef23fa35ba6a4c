"""How far each language has come, what holds it up, and when it should be done."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q, QuerySet, Sum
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
    return _progress(list(study.editions.all()))


def edition_progress(edition: Edition) -> EditionProgress:
    return _progress([edition])[0]


def _progress(editions: list[Edition]) -> list[EditionProgress]:
    states: dict[int, Counter[str]] = defaultdict(Counter)
    pairs = EditionPair.objects.filter(edition__in=editions).values_list("edition", "state")
    for edition_id, state, count in pairs.annotate(Count("id")):
        states[edition_id][state] = count
    working = Member.objects.filter(edition__in=editions, active=True, excluded=False)
    staff = Counter(working.values_list("edition", "role"))

    answers = Translation.objects.filter(translator__edition__in=editions, current=True)
    translated = _tally(answers, "translator")
    decisions = Decision.objects.filter(by__edition__in=editions, kind=Decision.Kind.ADJUDICATED)
    adjudicated = _tally(decisions, "by", Count("pair", distinct=True))
    rated = _tally(Rating.objects.filter(rater__in=working, **FIRST_ROUND), "rater")
    absent = Member.objects.filter(edition__in=editions, active=False, excluded=False)
    left_behind = _tally(Rating.objects.filter(rater__in=absent, **FIRST_ROUND), "rater")

    def progress(edition: Edition) -> EditionProgress:
        count, pk = states[edition.pk], edition.pk
        total = count.total()

        def stage(name: str, role: Role, done: int, goal: int, needed: int, pace: float) -> Stage:
            return Stage(name, role, min(done, goal), goal, staff[pk, role], needed, pace)

        # Each present rater owes an answer to each pair, but a crowd owes scores that count.
        rateable, (ratings, pace) = total - count[State.UNTRANSLATABLE], rated[pk]
        if edition.quota:
            raters, ratings = edition.quota, counted_ratings(edition).filter(**FIRST_ROUND).count()
            goal = raters * rateable
        else:
            raters, left = _rating_left(edition, rateable, staff[pk, Role.RATER], ratings)
            ratings += left_behind[pk][0]
            goal = ratings + left
        stages = [stage("Rating", Role.RATER, ratings, goal, raters, pace)]
        if not edition.is_source:
            twice, settled = total - count[State.TRANSLATING], adjudicated[pk][0]
            disputed = settled + count[State.ADJUDICATING]
            stages[:0] = [
                stage("Translation", Role.TRANSLATOR, twice, total, 2, translated[pk][1] / 2),
                stage("Adjudication", Role.ADJUDICATOR, settled, disputed, 1, adjudicated[pk][1]),
            ]
        return EditionProgress(edition, total, count[State.UNTRANSLATABLE], stages)

    return [progress(edition) for edition in editions]


def _rating_left(edition: Edition, pairs: int, raters: int, given: int) -> tuple[int, int]:
    """The raters needed and the answers to come, when the present `raters` have `given` some."""
    each, minimum = min(pairs, edition.pairs_per_rater or pairs), edition.study.min_ratings
    spared = 0
    for rater, own in barred_pairs(edition).items():
        if rater.active and not rater.excluded:
            rated = rater.ratings.filter(**FIRST_ROUND).values("pair")
            own = own.exclude(state=State.UNTRANSLATABLE).exclude(pk__in=rated)
            spared += max(each - (pairs - own.count()), 0)
    owed = max(raters * each - spared - given, 0)
    if not pairs or (raters >= minimum and each == pairs and not spared):
        return raters, owed
    answers = Rating.objects.filter(rater__edition=edition, rater__excluded=False, **FIRST_ROUND)
    by_pair = answers.values("pair").annotate(useful=Least(Count("pk"), minimum))
    lacking = minimum * pairs - by_pair.aggregate(total=Sum("useful", default=0))["total"]
    return raters + math.ceil(max(lacking - owed, 0) / each), max(owed, lacking)


def _tally(rows: QuerySet, person: str, count: Count | None = None) -> dict[int, tuple[int, float]]:
    """For each edition: how many rows there are, and how many a day were added recently."""
    now = timezone.now()
    recent = Q(created_at__gt=now - RECENT, seconds__gt=0)  # Imported rows took no time.
    totals = (
        rows.order_by()
        .values_list(f"{person}__edition")
        .annotate(
            total=count or Count("id"),
            lately=Count("id", filter=recent),
            since=Min("created_at", default=now),
        )
    )
    tally: dict[int, tuple[int, float]] = defaultdict(lambda: (0, 0.0))
    for edition_id, total, lately, since in totals:
        days = max(min(now - since, RECENT) / timedelta(days=1), 1)
        tally[edition_id] = total, lately / days
    return tally
