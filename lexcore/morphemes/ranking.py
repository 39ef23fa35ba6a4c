"""From scores to ranked lists of translations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lexcore.morphemes.settings import LIST_LENGTH

RANKING_HEADER = ("source", "rank", "target", "score")


class Candidate(NamedTuple):
    text: str
    score: float


Rankings = dict[str, list[Candidate]]
"""By source item, the best translation first."""


def rank(scores: np.ndarray, texts: Sequence[str], length: int = LIST_LENGTH) -> list[Candidate]:
    """The texts with a positive score. Ties keep their order, which puts frequent ones first."""
    least = np.partition(scores, -length)[-length] if len(scores) > length else 0
    places = np.flatnonzero((scores > 0) & (scores >= least))
    best = places[np.argsort(-scores[places], kind="stable")[:length]]
    return [Candidate(texts[place], float(scores[place])) for place in best.tolist()]


def ranking_rows(rankings: Rankings, top: int) -> Iterator[tuple[str, int, str, float]]:
    """One row a candidate, under `RANKING_HEADER`."""
    for item, candidates in rankings.items():
        for place, (text, score) in enumerate(candidates[:top], 1):
            yield item, place, text, float(f"{score:.6g}")
