"""Which ratings count. Agreement, releases and exports all read them here."""

from django.db.models import QuerySet

from annotation.models import Edition, EditionPair, Rating


def counted_ratings(edition: Edition) -> QuerySet[Rating]:
    return Rating.objects.filter(
        rater__edition=edition,
        rater__excluded=False,
        pair__state=EditionPair.State.SETTLED,
        status=Rating.Status.CURRENT,
        round__in=[Rating.Round.INDEPENDENT, Rating.Round.REVIEW],
        score__isnull=False,
    )


def counted_scores(edition: Edition, *, reviewed: bool) -> dict[tuple[int, int], int]:
    """Scores by rater id and pair id. With `reviewed`, a review replaces the first score."""
    rounds = [Rating.Round.INDEPENDENT, *([Rating.Round.REVIEW] if reviewed else [])]
    ratings = counted_ratings(edition).values_list("rater_id", "pair_id", "score")
    return {
        (rater, pair): score
        for name in rounds
        for rater, pair, score in ratings.filter(round=name).iterator(10_000)
    }
