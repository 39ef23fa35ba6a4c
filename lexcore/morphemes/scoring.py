"""Gold lists, and the paper's measures on them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from lexcore.morphemes.keys import is_bound, item_key, letters, term_key

Gold = dict[str, list[str]]
"""By source item, its valid translations."""

Ranked = Mapping[str, Sequence[tuple[str, float]]]

METRICS = {"p1": "P1", "p5": "P5", "p10": "P10", "acc": "Acc.", "map": "MAP"}
_ALIKE = 0.5


class Scores(NamedTuple):
    """In percent of `n` items, and None if there are none."""

    n: int
    p1: float | None
    p5: float | None
    p10: float | None
    acc: float | None
    map: float | None


class Outcome(NamedTuple):
    overall: Scores
    differently_spelled: Scores
    coverage: float | None  # The share of items that got any candidate.

    def figures(self) -> dict[str, Any]:
        """As programs get them."""
        apart = self.differently_spelled._asdict()
        return {**self.overall._asdict(), "coverage": self.coverage, "differently_spelled": apart}


def group_gold(pairs: Iterable[Sequence[str]]) -> Gold:
    gold: Gold = {}
    for source, target in pairs:
        gold.setdefault(item_key(source), []).append(item_key(target))
    return gold


def task_of(gold: Gold) -> str:
    return "morphemes" if 2 * sum(map(is_bound, gold)) > len(gold) else "terms"


def score_rankings(rankings: Ranked, gold: Gold) -> Outcome:
    places = {item: _place(rankings, item, valid) for item, valid in gold.items()}
    different = [places[item] for item in gold if is_spelled_differently(item, gold[item])]
    covered = sum(bool(rankings.get(item)) for item in gold)
    return Outcome(
        _scores(places.values()), _scores(different), covered / len(gold) if gold else None
    )


def is_spelled_differently(item: str, translations: Iterable[str]) -> bool:
    """A morpheme differs if any letter does, accents aside; a term if more than half do."""
    likeness = max(
        Levenshtein.normalized_similarity(letters(item), letters(t)) for t in translations
    )
    return likeness < (1 if is_bound(item) else _ALIKE)


def _place(rankings: Ranked, item: str, valid: list[str]) -> int:
    """The rank of the best valid translation, or 0 for a miss."""
    key = item_key if is_bound(item) else term_key
    wanted = set(map(key, valid))
    ranked = enumerate(rankings.get(item, ()), 1)
    return next((place for place, (text, _) in ranked if key(text) in wanted), 0)


def _scores(places: Collection[int]) -> Scores:
    if not places:
        return Scores(0, None, None, None, None, None)
    hits = [place for place in places if place]
    within = [sum(place <= depth for place in hits) for depth in (1, 5, 10)]
    totals = [*within, len(hits), sum(1 / place for place in hits)]
    return Scores(len(places), *(100 * total / len(places) for total in totals))
