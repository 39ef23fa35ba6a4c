"""Cross-lingual sets, derived from two scored editions of the same source pairs."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from lexcore.words import Pair, word_key

DEFAULT_MAX_DIFF = Fraction(1)

Number = Fraction | float
Scored = Mapping[int, tuple[Pair, Number]]
"""An edition's pair and score, by the number of the source pair."""


class DerivedPair(NamedTuple):
    pair: Pair
    score: Fraction
    sources: tuple[int, ...]


def exact(number: Number) -> Fraction:
    """A float counts as the decimal that it prints as, so 4.4 - 3.4 is exactly 1."""
    if isinstance(number, Fraction):
        return number
    return Fraction(str(number) if isinstance(number, float) else number)


def derive(
    first: Scored, second: Scored, max_diff: Number = DEFAULT_MAX_DIFF, symmetric: bool = False
) -> list[DerivedPair]:
    """Cross the words of each source pair whose two scores differ by at most `max_diff`.

    Equal pairs merge into one, with the mean of their scores and the first one's spelling.
    With `symmetric` the first language's word always comes first.
    """

    # Fractions are slow, and few scores differ.
    @cache
    def mean_if_close(ratio1: tuple[int, int], ratio2: tuple[int, int]) -> Fraction | None:
        score1, score2 = Fraction(*ratio1), Fraction(*ratio2)
        return (score1 + score2) / 2 if abs(score1 - score2) <= exact(max_diff) else None

    merged: dict[tuple[str, ...], list[tuple[Pair, Fraction, int]]] = {}
    for number in sorted(first.keys() & second.keys()):
        (one, score1), (other, score2) = first[number], second[number]
        mean = mean_if_close(exact(score1).as_integer_ratio(), exact(score2).as_integer_ratio())
        if mean is not None:
            for pair in crossings(one, other, symmetric=symmetric):
                key = word_key(pair.word1), pair.lang1, word_key(pair.word2), pair.pos
                merged.setdefault(key, []).append((pair, mean, number))
    return [_merge(entries) for entries in merged.values()]


def crossings(one: Pair, other: Pair, *, symmetric: bool = False) -> tuple[Pair, Pair]:
    """The two cross-lingual pairs that one source pair gives."""
    pos = one.pos or other.pos
    forward = Pair(one.word1, one.lang1, other.word2, other.lang2, pos)
    if symmetric:
        return forward, Pair(one.word2, one.lang2, other.word1, other.lang1, pos)
    return forward, Pair(other.word1, other.lang1, one.word2, one.lang2, pos)


def _merge(entries: list[tuple[Pair, Fraction, int]]) -> DerivedPair:
    if len(entries) == 1:
        [(pair, score, number)] = entries
        return DerivedPair(pair, score, (number,))
    pairs, scores, numbers = zip(*entries, strict=True)
    mean = sum(scores, Fraction()) / len(scores)
    return DerivedPair(pairs[0], mean, tuple(dict.fromkeys(numbers)))


def rounded(score: Number, digits: int) -> float:
    """For export. A half rounds up, as in the published sets."""
    scale = 10**digits
    return (exact(score) * scale + Fraction(1, 2)) // 1 / scale
