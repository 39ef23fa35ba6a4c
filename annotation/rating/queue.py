"""What a rater does next."""

from dataclasses import dataclass, field

from django.db.models import QuerySet, TextChoices
from django.utils import timezone

from annotation.models import Assignment, Edition, EditionPair, Member, Probe, Rating
from annotation.rating import crowd
from annotation.rating.dealing import (
    available_pairs,
    deal_pairs,
    deal_probes,
    outdated_assignments,
    withdraw,
)
from annotation.rating.items import Item, items_of
from annotation.rating.onboarding import edition_of, grade_test, has_begun, qualification_of
from annotation.rating.pool import INDEPENDENT, OPEN, pairs_left
from annotation.rating.probes import undealt_probes

# A hand lasts through a tunnel. A crowd's is smaller, since others wait for its pairs.
HAND, CROWD_HAND = 120, 50
MAIN_ROUNDS = (INDEPENDENT, Rating.Round.CHECK, Rating.Round.REPEAT)


class Stage(TextChoices):
    START = "start"
    PRACTICE = "practice"
    QUALIFICATION = "qualification"
    VALIDATION = "validation"
    RATING = "rating"
    REVIEW = "review"
    FAILED = "failed"
    WAITING = "waiting"
    DONE = "done"


@dataclass(frozen=True)
class Hand:
    stage: Stage
    items: list[Item] = field(default_factory=list)
    completion_code: str = ""


def next_hand(*, by: Member) -> Hand:
    """The rater's next unanswered items, all of one stage. Asking again gives the same ones."""
    edition = edition_of(by)
    if not has_begun(by):
        return Hand(Stage.START)
    withdraw(outdated_assignments(by, edition))
    kinds = _kinds_of_probe(by)
    if hand := _onboarding(by, kinds):
        return hand
    if Probe.Kind.VALIDATION in kinds and (items := _probes(by, Probe.Kind.VALIDATION)):
        return Hand(Stage.VALIDATION, items)
    if not _only_validates(by) and (items := _pairs(by, edition)):
        return Hand(Stage.RATING, items)
    # Last, since being asked to look again says something about the others' scores.
    if items := items_of(_open(by, Rating.Round.REVIEW), edition, HAND, Stage.REVIEW):
        return Hand(Stage.REVIEW, items)
    if _is_done(by, edition):
        return Hand(Stage.DONE, completion_code=by.completion_code)
    return Hand(Stage.WAITING)


def count_waiting(rater: Member) -> int:
    """How many items the rater could answer now, but for tests not yet dealt."""
    edition, result = edition_of(rater), qualification_of(rater)
    if result and not result.admitted:
        return 0
    outdated = outdated_assignments(rater, edition).values("pk")
    others = rater.assignments.filter(state=OPEN).exclude(round=INDEPENDENT)
    count = others.exclude(pk__in=outdated).count()
    count += len(undealt_probes(rater, Probe.Kind.VALIDATION))
    if _only_validates(rater):
        return count
    return count + available_pairs(rater, edition)[: pairs_left(rater)].count()


def count_answered(rater: Member) -> int:
    return rater.ratings.values("pair", "probe", "round", "wording").distinct().count()


def browser_key(rater: Member) -> str:
    """Names the rater's work in a browser, which other installations may share."""
    return f"{rater.pk}-{rater.joined_at:%Y%m%d%H%M%S}"


def _kinds_of_probe(rater: Member) -> set[str]:
    probes = Probe.objects.filter(edition__study=rater.study_id, active=True)
    return set(probes.order_by().values_list("kind", flat=True).distinct())


def _onboarding(rater: Member, kinds: set[str]) -> Hand | None:
    if Probe.Kind.PRACTICE in kinds and (items := _probes(rater, Probe.Kind.PRACTICE)):
        return Hand(Stage.PRACTICE, items)
    result = qualification_of(rater)
    if result is None and Probe.Kind.QUALIFICATION in kinds:
        if items := _probes(rater, Probe.Kind.QUALIFICATION):
            return Hand(Stage.QUALIFICATION, items)
        result = grade_test(rater)
    return Hand(Stage.FAILED) if result and not result.admitted else None


def _open(rater: Member, *rounds: str) -> QuerySet[Assignment]:
    return rater.assignments.filter(state=OPEN, round__in=rounds)


def _probes(rater: Member, kind: Probe.Kind) -> list[Item]:
    deal_probes(rater, kind)
    return items_of(_open(rater, kind), edition_of(rater), HAND, kind)


def _pairs(rater: Member, edition: Edition) -> list[Item]:
    size, waiting = CROWD_HAND if edition.quota else HAND, _open(rater, *MAIN_ROUNDS)
    held = waiting.count()
    if held and edition.quota:
        waiting.filter(round=INDEPENDENT).update(held_until=timezone.now() + crowd.HOLD)
    if held < size:
        deal_pairs(rater, edition, size - held)
    return items_of(waiting, edition, size)


def _only_validates(rater: Member) -> bool:
    return rater.validations.filter(exclusive=True).exists()


def _is_done(rater: Member, edition: Edition) -> bool:
    """With nothing left to rate: whether the rater has worked, and no more is on its way."""
    trials = (Rating.Round.PRACTICE, Rating.Round.QUALIFICATION)
    if not rater.ratings.exclude(round__in=trials).exists():
        return False
    coming = (EditionPair.State.TRANSLATING, EditionPair.State.ADJUDICATING)
    return (
        pairs_left(rater) == 0
        or _only_validates(rater)
        or not edition.pairs.filter(state__in=coming).exists()
    )
