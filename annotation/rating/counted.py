"""Which ratings count. Agreement, releases and exports all read them here."""

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Subquery, When, Window
from django.db.models.functions import Coalesce, RowNumber

from annotation.models import Edition, EditionPair, Member, Rating


def valid_scores(flipped: Member | None = None) -> QuerySet[Rating]:
    admitted = Q(rater__excluded=False)
    if flipped:
        admitted = admitted | Q(rater=flipped) if flipped.excluded else admitted & ~Q(rater=flipped)
    return Rating.objects.filter(admitted, status=Rating.Status.CURRENT, score__isnull=False)


def counted_ratings(edition: Edition, flipped: Member | None = None) -> QuerySet[Rating]:
    """The ratings of both rounds that count, or would if `flipped`'s exclusion were reversed."""
    valid = valid_scores(flipped)
    ratings = valid.filter(rater__edition=edition, pair__state=EditionPair.State.SETTLED)
    first = ratings.filter(round=Rating.Round.INDEPENDENT)
    counts = Q(round=Rating.Round.INDEPENDENT)
    if edition.quota:
        # An import, a lower quota or a readmitted rater can overfill a pair. The earliest count.
        # Imported ratings share one time, so a correction also takes the id of what it replaced.
        same = {name: OuterRef(name) for name in ("rater", "pair")}
        original = Rating.objects.filter(**same, created_at=OuterRef("held_since")).order_by("pk")
        order = Case(When(held_since=None, then="id"), default=Subquery(original.values("pk")[:1]))
        arrival = (Coalesce("held_since", "created_at"), order)
        overfull = first.values("pair").alias(given=Count("pk")).filter(given__gt=edition.quota)
        placed = valid.filter(counts, pair__in=overfull).annotate(
            place=Window(RowNumber(), partition_by="pair", order_by=arrival)
        )
        counts &= ~Q(pk__in=placed.filter(place__gt=edition.quota).values("pk"))
    counted_first = valid.filter(counts, rater=OuterRef("rater"), pair=OuterRef("pair"))
    return ratings.filter(counts | Q(Exists(counted_first), round=Rating.Round.REVIEW))


def counted_scores(edition: Edition, *, reviewed: bool) -> dict[tuple[int, int], int]:
    """Scores by rater id and pair id. With `reviewed`, a review replaces the first score."""
    rounds = [Rating.Round.INDEPENDENT, *([Rating.Round.REVIEW] if reviewed else [])]
    ratings = counted_ratings(edition).values_list("rater_id", "pair_id", "score")
    return {
        (rater, pair): score
        for name in rounds
        for rater, pair, score in ratings.filter(round=name).iterator(10_000)
        if score is not None
    }
