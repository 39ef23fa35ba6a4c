"""Many ratings in the order of their ids, without sorting them."""

from django.db.models import F, Max, Min, QuerySet

from annotation.models import Member, Rating
from annotation.models.people import IMPORT_UNFINISHED


def ratings_between(raters: QuerySet[Member], first: int, last: int) -> QuerySet[Rating]:
    # The sum keeps SQLite from going by rater, which is slower than reading past others' rows.
    theirs = Rating.objects.alias(who=F("rater") + 0).filter(who__in=raters.values("pk"))
    return theirs.filter(pk__range=(first, last)).order_by("pk")


def given_ratings(raters: QuerySet[Member]) -> QuerySet[Rating]:
    """All but those of an unfinished import."""
    raters = raters.exclude(exclusion_reason=IMPORT_UNFINISHED)
    span = Rating.objects.filter(rater__in=raters).aggregate(first=Min("pk"), last=Max("pk"))
    ratings = ratings_between(raters, span["first"] or 0, span["last"] or 0)
    return ratings.exclude(status=Rating.Status.STAGED)
