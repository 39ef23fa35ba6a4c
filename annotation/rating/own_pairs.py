"""Raters who also translate or adjudicate, and so have seen the source of some pairs."""

from django.db.models import Exists, OuterRef, QuerySet

from annotation.models import Decision, Edition, EditionPair, Member, Role, Translation
from annotation.rating.counted import counted_ratings
from annotation.rating.pool import worked_on


def barred_pairs(edition: Edition) -> dict[Member, QuerySet[EditionPair]]:
    """For each such rater, the pairs that they may not rate."""
    if edition.study.may_rate_own_pairs:
        return {}
    return {
        rater: edition.pairs.filter(worked_on("source", rater.user_id, rater.study_id))
        for rater in _with_other_roles(edition)
    }


def own_pairs_were_rated(edition: Edition) -> bool:
    """Whether a counted rating followed its rater's work on the pair, as a setting allows."""
    before = {"pair__source": OuterRef("pair__source"), "created_at__lt": OuterRef("created_at")}
    translated = Translation.objects.filter(translator__user=OuterRef("rater__user"), **before)
    adjudicated = Decision.objects.filter(
        by__user=OuterRef("rater__user"), kind=Decision.Kind.ADJUDICATED, **before
    )
    ratings = counted_ratings(edition).filter(rater__in=list(_with_other_roles(edition)))
    return ratings.filter(Exists(translated) | Exists(adjudicated)).exists()


def _with_other_roles(edition: Edition) -> QuerySet[Member]:
    roles = Member.objects.filter(
        study=edition.study_id, role__in=[Role.TRANSLATOR, Role.ADJUDICATOR]
    )
    return edition.members.filter(role=Role.RATER, user__in=roles.values("user"))
