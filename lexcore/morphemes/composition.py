"""Translates a word's parts and puts them together again: xeno- + graft gives xénogreffe."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from lexcore.morphemes.keys import VOWELS, is_bound, letters, term_key

Weighted = Sequence[tuple[str, float]]
Parts = tuple[str, str]


class Composition(NamedTuple):
    parts: Parts
    translated: Parts
    word: str
    score: float


def translate_parts(
    analyses: Iterable[Parts], translate: Callable[[str], Weighted]
) -> Iterator[Composition]:
    """Every combination of the parts' translations, whether or not it is a word."""
    for parts in analyses:
        for (head, weight), (tail, other) in product(*map(translate, parts)):
            if not head.startswith("-") and not tail.endswith("-"):
                yield Composition(parts, (head, tail), term_key(head + tail), weight * other)


def compose(
    analyses: Iterable[Parts],
    translate: Callable[[str], Weighted],
    find_word: Callable[[str], str | None],
) -> list[Composition]:
    """Those that are words, the likeliest first. `find_word` takes a `term_key`."""
    found: dict[str, Composition] = {}
    for guess in sorted(translate_parts(analyses, translate), key=lambda guess: -guess.score):
        if word := next(filter(None, map(find_word, _joinings(*guess.translated))), None):
            found.setdefault(word, guess._replace(word=word))
    return list(found.values())


def _joinings(head: str, tail: str) -> Iterator[str]:
    """Two vowels may merge at the joint, and a free word may take a linking o."""
    first, second = term_key(head), term_key(tail)
    yield first + second
    stem = first[:-1] if letters(first[-1:]) in VOWELS else first
    if letters(second[:1]) in VOWELS:
        if len(first) > 2 or first[-1:] == second[:1]:
            yield stem + second
    elif is_bound(tail) and not is_bound(head):
        yield f"{stem}o{second}"
