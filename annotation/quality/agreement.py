"""How far an edition's raters agree."""

import math
from typing import Any, NamedTuple

from annotation.models import Edition, Role
from annotation.quality.scores import Scores, pair_means
from annotation.translation.comparing import translation_agreement
from lexcore.agreement import (
    Agreement,
    Figure,
    Ratings,
    Reliability,
    measure_agreement,
    split_half,
)
from lexcore.agreement.ratings import Array
from lexgrade.remembering import remembered


class Round(NamedTuple):
    agreement: Agreement
    reliability: Reliability | None
    pair_ids: Array
    means: Array
    counts: Array

    @property
    def overlap(self) -> float:
        """How many pairs two raters share, on average."""
        raters = self.agreement.raters
        return float((self.counts * (self.counts - 1)).sum() / max(raters * (raters - 1), 1))

    def scores(self, min_ratings: int) -> Array:
        return self.means[self.counts >= min_ratings]


class Outlook(NamedTuple):
    """The ratings a pair that a target reliability needs, and how many more that is."""

    needed: int
    more: int


class Rounds(NamedTuple):
    """`reviewed` is None until someone has reviewed a pair."""

    independent: Round
    reviewed: Round | None
    reviews: int


def measure_rounds(scores: Scores) -> Rounds:
    return remembered(f"rounds:{scores.edition.pk}", scores.columns, lambda: _rounds(scores))


def _rounds(scores: Scores) -> Rounds:
    # After a review the halves have seen each other's scores, so reliability would be overstated.
    first = scores.independent
    reviewed = _measure(scores.reviewed, None) if scores.reviews else None
    return Rounds(_measure(first, split_half(first)), reviewed, scores.reviews)


def edition_agreement(edition: Edition) -> Rounds:
    return measure_rounds(Scores(edition))


def outlook(first: Round, target: float) -> Outlook | None:
    if first.reliability is None or not (needed := first.reliability.raters_needed(target)):
        return None
    if first.reliability.value >= target:
        return Outlook(needed, 0)
    # To one decimal, as it is shown: a few unknown words must not cost a whole rater.
    return Outlook(needed, max(needed - math.floor(round(first.reliability.raters, 1)), 1))


def pseudonyms(edition: Edition) -> dict[int, str]:
    return dict(edition.members.filter(role=Role.RATER).values_list("pk", "pseudonym"))


def agreement_record(edition: Edition) -> dict[str, Any]:
    """The edition's agreement as plain JSON. An undefined figure is None."""
    return describe_rounds(edition_agreement(edition), edition)


def describe_rounds(rounds: Rounds, edition: Edition) -> dict[str, Any]:
    names, reliability = pseudonyms(edition), rounds.independent.reliability
    translation = translation_agreement(edition)
    return {
        "independent": _round_record(rounds.independent.agreement, names),
        "reviewed": rounds.reviewed and _round_record(rounds.reviewed.agreement, names),
        "reliability": reliability and _reliability_record(reliability),
        "translation": translation._asdict() if translation.compared else None,
    }


def _measure(ratings: Ratings, reliability: Reliability | None) -> Round:
    agreement = measure_agreement(ratings)
    return Round(agreement, reliability, ratings.pair_ids, pair_means(ratings), ratings.counts())


def _round_record(agreement: Agreement, names: dict[int, str]) -> dict[str, Any]:
    return {
        "raters": agreement.raters,
        "pairs": agreement.pairs,
        "ratings": agreement.ratings,
        "pairwise": _figure_record(agreement.pairwise),
        "mean": _figure_record(agreement.mean),
        "alpha": _figure_record(agreement.alpha),
        "with_rest": {names[rater]: found.rho for rater, found in agreement.with_rest.items()},
    }


def _reliability_record(found: Reliability) -> dict[str, Any]:
    bounds = {"interval": found.interval, "ceiling_interval": found.ceiling_interval}
    listed = {name: ends and list(ends) for name, ends in bounds.items()}
    return {**found._asdict(), "ceiling": found.ceiling, **listed}


def _figure_record(figure: Figure) -> dict[str, Any]:
    return {"value": figure.value, "interval": figure.interval and list(figure.interval)}
