"""Runs methods on a gold list, with its items taken out of the dictionary first."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lexcore.morphemes.aligner import align_morphemes, translate_terms
from lexcore.morphemes.checks import check_gold_kind, check_gold_order
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.ranking import Rankings
from lexcore.morphemes.scoring import Gold, Outcome, score_rankings
from lexcore.progress import Progress, silent


class Trial(NamedTuple):
    method: str
    rankings: Rankings
    outcome: Outcome


def try_methods(
    direction: Direction, task: str, methods: Iterable[str], gold: Gold, progress: Progress = silent
) -> Iterator[Trial]:
    check_gold_kind(gold, task)
    check_gold_order(gold, direction)
    blind = direction.without(gold)
    for method in methods:
        if task == "morphemes":
            rankings = align_morphemes(blind, method)
        else:
            rankings = translate_terms(blind, method, gold, progress)
        yield Trial(method, rankings, score_rankings(rankings, gold))
