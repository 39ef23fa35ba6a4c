"""Finding each gold pair's prediction by its words, wherever it stands in the file."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from lexcore.errors import InputError
from lexcore.metrics.ranks import Floats
from lexcore.tables import PairRow
from lexcore.words import Pair, word_key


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


class Predictions:
    """A file's rows, ready to be matched with one gold set after another."""

    def __init__(self, rows: Sequence[PairRow], name: str) -> None:
        self._name, self._count, self._key = name, len(rows), cache(word_key)
        self._rows: dict[Pair, list[PairRow]] = {}
        for row in rows:
            self._rows.setdefault(row.pair, []).append(row)

    def match(self, gold: Sequence[Pair]) -> Matched:
        """Case, `_` and Unicode form do not matter, nor does a language that one side leaves out.

        Where several rows fit, those with the gold pair's part of speech and spelling come first.
        """
        used: dict[Pair, Pair] = {}
        predicted, absent, averaged = [], 0, 0
        for pair in gold:
            fitting = [pair] if pair in self._rows else self._closest(pair)
            chosen = [row for answer in fitting for row in self._rows[answer]]
            scores = {row.score for row in chosen if row.score is not None}
            if len(scores) > 1:
                asked = [pair, *(used.get(answer, pair) for answer in fitting)]
                _refuse_mixed_languages(asked, chosen, self._name)
                averaged += 1
            for answer in fitting:
                used[answer] = pair
            absent += not chosen
            predicted.append(scores.pop() if len(scores) == 1 else _mean(scores))
        unused = self._count - sum(len(self._rows[answer]) for answer in used)
        return Matched(np.array(predicted, dtype=float), absent, unused, averaged)

    @cached_property
    def _by_words(self) -> dict[tuple[str, str], list[Pair]]:
        answers: dict[tuple[str, str], list[Pair]] = {}
        for pair in self._rows:
            answers.setdefault((self._key(pair.word1), self._key(pair.word2)), []).append(pair)
        return answers

    def _closest(self, pair: Pair) -> list[Pair]:
        answers = self._by_words.get((self._key(pair.word1), self._key(pair.word2)), [])
        return _closest(pair, [answer for answer in answers if _languages_fit(pair, answer)])


def _mean(scores: set[float]) -> float:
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
