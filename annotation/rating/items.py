"""Assignments as a rater sees them. Nothing here may tell a check pair or repeat from the rest."""

from typing import Any, NotRequired, TypedDict, cast

from django.db.models import F, OuterRef, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from annotation.models import Assignment, Edition, Rating


class Item(TypedDict):
    item: str
    word1: str
    lang1: str
    word2: str
    lang2: str
    pos: str
    low: NotRequired[int]
    high: NotRequired[int]
    explanation: NotRequired[str]
    first_score: NotRequired[int]


def shown_fields(edition: Edition) -> dict[str, Coalesce]:
    """For assignments and ratings: the words, whether of a pair or of a probe."""
    return {
        "word1": Coalesce("pair__word1", "probe__word1"),
        "lang1": Coalesce("probe__lang1", Value(edition.language)),
        "word2": Coalesce("pair__word2", "probe__word2"),
        "lang2": Coalesce("probe__lang2", Value(edition.language)),
        "pos": Coalesce("pair__source__pos", "probe__pos"),
    }


def items_of(
    assignments: QuerySet[Assignment], edition: Edition, count: int, stage: str = ""
) -> list[Item]:
    """The first assignments. Practice shows the right scores, and a review one's first score."""
    fields: dict[str, Any] = {"item": F("token"), **shown_fields(edition)}
    if stage == Rating.Round.PRACTICE:
        fields |= {name: F(f"probe__{name}") for name in ("low", "high", "explanation")}
    if stage == Rating.Round.REVIEW:
        first = Rating.objects.filter(
            rater=OuterRef("rater"),
            pair=OuterRef("pair"),
            round=Rating.Round.INDEPENDENT,
            status=Rating.Status.CURRENT,
        )
        fields["first_score"] = Subquery(first.values("score"))
    return cast(list[Item], list(assignments.order_by("pk").values(**fields)[:count]))
