"""Which pairs a rater may still be dealt."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from annotation.models import (
    Assignment,
    Comment,
    Decision,
    EditionPair,
    Member,
    Rating,
    Role,
    Translation,
)
from annotation.rating.counted import valid_scores
from lexgrade.database import count_of
from lexgrade.web.prepared import Prepared, Slot

INDEPENDENT = Rating.Round.INDEPENDENT
OPEN = Assignment.State.OPEN
# These never count, so the pair is still to be rated if it has a place again.
UNUSED = (Rating.Status.STAGED, Rating.Status.LATE)


def worked_on(source: str, user_id: Any, study_id: Any) -> Q:
    """True where the person translated, adjudicated or discussed `source`, in any language."""
    translated = Translation.objects.filter(
        translator__in=Member.objects.filter(user=user_id, study=study_id)
    )
    adjudicated = Decision.objects.filter(
        by__in=Member.objects.filter(user=user_id, study=study_id), kind=Decision.Kind.ADJUDICATED
    )
    discussed = Comment.objects.filter(
        by__in=Member.objects.filter(user=user_id, study=study_id, role=Role.ADJUDICATOR)
    )
    works = translated, adjudicated, discussed
    return Q(*((f"{source}__in", work.values("pair__source")) for work in works), _connector=Q.OR)


def barred(source: str, rater: Member) -> Q:
    """True where the rater may not rate `source`. For most it is empty, which is far quicker."""
    if rater.study.may_rate_own_pairs or not _other_roles.rows(
        user=rater.user_id, study=rater.study_id
    ):
        return Q()
    return worked_on(source, rater.user_id, rater.study_id)


@Prepared
def _other_roles() -> QuerySet[Member, Any]:
    roles = Member.objects.filter(user=Slot("user"), study=Slot("study"))
    return roles.exclude(role=Role.RATER).values_list("pk")


def unrated_pairs(rater: Member, among: list[int] | None = None) -> QuerySet[EditionPair]:
    """Settled pairs that the rater may rate, and has not rated in their present wording."""
    rated = Rating.objects.filter(
        rater=rater, pair=OuterRef("pk"), probe=None, round=INDEPENDENT, wording=OuterRef("wording")
    ).exclude(status__in=UNUSED)
    scope = Q(edition=rater.edition) if among is None else Q(pk__in=among)
    pairs = EditionPair.objects.filter(scope, ~Exists(rated), state=EditionPair.State.SETTLED)
    return pairs.exclude(barred("source", rater))


def undealt(pairs: QuerySet[EditionPair], rater: Member) -> QuerySet[EditionPair]:
    return pairs.exclude(pk__in=_held(rater).values("pair"))


def pairs_left(rater: Member) -> int | None:
    """How many more pairs the rater may rate, if there is a limit."""
    limit = rater.edition.pairs_per_rater if rater.edition else None
    if limit is None:
        return None
    rated = rater.ratings.filter(round=INDEPENDENT).values("pair", "wording").distinct()
    return max(0, limit - rated.count())


def allowance(rater: Member) -> int | None:
    """How many more pairs the rater may be dealt, if there is a limit."""
    left = pairs_left(rater)
    return left and max(0, left - _held(rater).count())


def _held(rater: Member) -> QuerySet[Assignment]:
    return rater.assignments.filter(state=OPEN, round=INDEPENDENT)


def scores_given(pair: Any) -> Subquery:
    """The number of places in the pair's quota that ratings fill."""
    return count_of(valid_scores().filter(pair=pair, round=INDEPENDENT))


def holds(but_for: Member) -> QuerySet[Assignment]:
    """The places that are kept for other raters now at work."""
    return Assignment.objects.filter(
        round=INDEPENDENT,
        state=OPEN,
        held_until__gt=timezone.now(),
        rater__active=True,
        rater__excluded=False,
    ).exclude(rater=but_for)


def places_held(pair: Any, but_for: Member) -> Subquery:
    return count_of(holds(but_for).filter(pair=pair, wording=F("pair__wording")))
