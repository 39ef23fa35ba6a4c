"""Finding each gold pair's prediction by its words, wherever it stands in the file."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from lexcore.errors import InputError
from lexcore.metrics.ranks import Floats
from lexcore.tables import PairRow
from lexcore.words import Pair, word_key

Answers = dict[Pair, list[PairRow]]


@dataclass(frozen=True)
class Matched:
    """`predicted` has one score for each gold pair, NaN where there is none."""

    predicted: Floats
    absent: int  # gold pairs with no row, as opposed to a row with an empty score
    unused: int  # rows that answer no gold pair
    averaged: int  # gold pairs whose rows disagree

    def notes(self, *, unused: bool = True) -> list[str]:
        counts = {
            "Pairs with no prediction, counted as unknown": self.absent,
            "Predictions for other pairs, left aside": unused and self.unused,
            "Pairs with several different predictions, given their mean": self.averaged,
        }
        return [f"{what}: {count:,}." for what, count in counts.items() if count]


def match_predictions(gold: Sequence[Pair], rows: Sequence[PairRow], name: str) -> Matched:
    """Case, `_` and Unicode form do not matter, nor does a language that one side leaves out.

    Where several rows fit, those with the gold pair's part of speech and spelling come first.
    """
    key = cache(word_key)
    by_words: dict[tuple[str, str], Answers] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        by_words[key(row.pair.word1), key(row.pair.word2)][row.pair].append(row)
    found: dict[Pair, set[float] | None] = {}
    used: dict[Pair, Pair] = {}
    for pair in dict.fromkeys(gold):
        answers = by_words.get((key(pair.word1), key(pair.word2)), {})
        fitting = _closest(pair, [answer for answer in answers if _languages_fit(pair, answer)])
        chosen = [row for answer in fitting for row in answers[answer]]
        scores = {row.score for row in chosen if row.score is not None}
        if len(scores) > 1:
            _refuse_mixed_languages([pair, *(used.get(a, pair) for a in fitting)], chosen, name)
        used.update(dict.fromkeys(fitting, pair))
        found[pair] = scores if chosen else None
    means = {pair: _mean(scores) for pair, scores in found.items()}
    return Matched(
        np.array([means[pair] for pair in gold], dtype=float),
        absent=sum(found[pair] is None for pair in gold),
        unused=sum(row.pair not in used for row in rows),
        averaged=sum(len(found[pair] or ()) > 1 for pair in gold),
    )


def _mean(scores: set[float] | None) -> float:
    return math.fsum(score / len(scores) for score in scores) if scores else math.nan


def _languages_fit(pair: Pair, answer: Pair) -> bool:
    sides = (pair.lang1, answer.lang1), (pair.lang2, answer.lang2)
    return all(not ours or not theirs or ours.lower() == theirs.lower() for ours, theirs in sides)


def _closest(pair: Pair, answers: list[Pair]) -> list[Pair]:
    if len(answers) < 2:
        return answers

    def closeness(answer: Pair) -> tuple[bool, bool, bool]:
        return (
            (answer.lang1, answer.lang2) == (pair.lang1, pair.lang2),
            answer.pos == pair.pos,
            (answer.word1, answer.word2) == (pair.word1, pair.word2),
        )

    best = max(map(closeness, answers))
    return [answer for answer in answers if closeness(answer) == best]


def _refuse_mixed_languages(asked: list[Pair], rows: list[PairRow], name: str) -> None:
    """Different scores for the same words may belong to different languages: never blend those."""
    for pairs in (asked, [row.pair for row in rows]):
        if len({(pair.lang1, pair.lang2) for pair in pairs}) > 1:
            lines = ", ".join(str(row.line) for row in rows[:10])
            raise InputError(
                f"{name}, lines {lines}: {asked[0].word1!r} and {asked[0].word2!r} have different "
                "scores, and occur in more than one language. Give both files the columns lang1 "
                "and lang2, so that each score finds its pair."
            )
