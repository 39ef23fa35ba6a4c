"""A rater's own past ratings, and changing one of them."""

from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from annotation.models import Assignment, Decision, Member, Rating
from annotation.rating.answer_queries import Dealt
from annotation.rating.answers import Answer, rate
from annotation.rating.items import shown_fields
from annotation.rating.onboarding import edition_of
from lexcore.errors import InputError
from lexcore.words import clean


def past_ratings(rater: Member, search: str = "") -> QuerySet[Any]:
    """The latest first, with the words that the rater saw and whether each is `changeable`."""
    same = {name: OuterRef(name) for name in ("pair", "wording")}
    reviewed = Assignment.objects.filter(**same, rater=rater, round=Rating.Round.REVIEW)
    shown = shown_fields(edition_of(rater))
    reworded = Q(wording__lt=F("pair__wording"))
    for word in ("word1", "word2"):
        then = Subquery(Decision.objects.filter(**same).order_by("-pk").values(word)[:1])
        shown[word] = Coalesce(Case(When(reworded, then=then)), shown[word])
    ratings = (
        rater.ratings.exclude(status__in=[Rating.Status.SUPERSEDED, Rating.Status.STAGED])
        .exclude(round__in=[Rating.Round.PRACTICE, Rating.Round.QUALIFICATION])
        .annotate(
            **shown,
            changeable=Q(status=Rating.Status.CURRENT)
            & ~Q(Exists(reviewed), round=Rating.Round.INDEPENDENT),
        )
    )
    if search := clean(search.replace("\0", "")):
        ratings = ratings.filter(Q(word1__icontains=search) | Q(word2__icontains=search))
    return ratings.order_by("-pk")


def subject_of(dealt: Dealt) -> dict[str, Any]:
    """Finds the answers to an item."""
    return {name: getattr(dealt, name) for name in ("pair", "probe", "round", "wording")}


def change_rating(old: Rating, score: int | None, *, by: Member) -> Any:
    """Correct a past rating. The old score stays in its history.

    The result is not `changeable` if it came too late to count.
    """
    subject = {name: getattr(old, name) for name in ("pair_id", "probe_id", "round", "wording")}
    current = past_ratings(by).filter(**subject, changeable=True).first()
    if current is None:
        raise InputError(_("This rating can no longer be changed."))
    if current.score == score:
        return current
    # An imported rating was never dealt.
    dealt = by.assignments.filter(**subject).first() or by.assignments.create(
        **subject, state=Assignment.State.ANSWERED
    )
    rate(Answer(dealt.token, score), by=by)
    return past_ratings(by).filter(**subject)[0]
