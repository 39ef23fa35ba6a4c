"""Splits a word at its first morpheme and at its last, given a list of affixes."""

from collections.abc import Callable, Iterator

from lexcore.morphemes.keys import VOWELS, Split, letters

# Short prefixes begin many words by chance, so they need a longer lexeme after them.
_SHORTEST_LEXEME = {1: 6, 2: 4, 3: 4}
_SHORTEST_STEM = 3
# From this length, an element is seldom in a word by chance, whatever the rest is.
_TELLING_FIRST, _TELLING_LAST = 5, 4


class Splitter:
    def __init__(self, affixes: frozenset[str], is_word: Callable[[str], bool]) -> None:
        self._first = {affix[:-1]: affix for affix in affixes if affix.endswith("-")}
        self._last = {affix[1:]: affix for affix in affixes if affix.startswith("-")}
        # gastro- loses its linking vowel in gastrectomy.
        self._elided = {
            text[:-1]: affix
            for text, affix in self._first.items()
            if text.endswith("o") and len(text) >= _TELLING_FIRST
        }
        self._longest = max(map(len, affixes), default=0)
        self._is_word = is_word

    def split(self, word: str) -> list[Split]:
        """No split, one, or one for each end: electro- + cardiogram and electrocardio + -gram."""
        first = next(filter(self._first_holds, self._first_cuts(word)), None)
        first = self._at_hyphen(word) or first or self._elided_cut(word)
        last = next(filter(self._last_holds, self._last_cuts(word)), None)
        return [split for split in (first, last) if split]

    def cuts(self, word: str) -> list[Split]:
        """Every listed morpheme that the word begins or ends with, by chance or not."""
        return [*self._first_cuts(word), *self._last_cuts(word)]

    def _first_cuts(self, word: str) -> Iterator[Split]:
        for length in range(min(self._longest, len(word) - _SHORTEST_STEM), 0, -1):
            if morpheme := self._first.get(word[:length]):
                yield Split(morpheme, self._as_tail(word[length:].lstrip("-")))

    def _last_cuts(self, word: str) -> Iterator[Split]:
        for length in range(min(self._longest, len(word) - _SHORTEST_STEM), 0, -1):
            if morpheme := self._last.get(word[-length:]):
                stem = word[:-length].rstrip("-")
                yield Split(morpheme, self._first.get(stem) or self._elided.get(stem) or stem)

    def _as_tail(self, rest: str) -> str:
        return self._last[rest] if rest in self._last and not self._is_word(rest) else rest

    def _at_hyphen(self, word: str) -> Split | None:
        head, _, rest = word.partition("-")
        if len(head) > 1 and head in self._first and len(rest) >= _SHORTEST_STEM:
            return Split(self._first[head], self._as_tail(rest))
        return None

    def _elided_cut(self, word: str) -> Split | None:
        for length in range(min(self._longest, len(word) - _SHORTEST_STEM), 0, -1):
            morpheme, rest = self._elided.get(word[:length]), word[length:]
            begins_with_vowel = morpheme and letters(rest[0]) in VOWELS
            if morpheme and begins_with_vowel and self._is_free_or_listed(rest):
                return Split(morpheme, self._as_tail(rest))
        return None

    def _is_free_or_listed(self, rest: str) -> bool:
        return rest in self._last or (len(rest) > _TELLING_FIRST and self._is_word(rest))

    def _first_holds(self, split: Split) -> bool:
        length, lexeme = len(split.morpheme) - 1, split.lexeme
        if lexeme.lstrip("-") in self._last and length + len(lexeme.lstrip("-")) >= 7:
            return True
        if len(lexeme) >= _SHORTEST_LEXEME.get(length, _SHORTEST_STEM) and self._is_word(lexeme):
            return True
        return length >= _TELLING_FIRST and split.morpheme.endswith("o-") and len(lexeme) > 4

    def _last_holds(self, split: Split) -> bool:
        length, stem = len(split.morpheme) - 1, split.lexeme
        if stem.endswith("-"):
            return length + len(stem) > 6
        if length < _TELLING_LAST:
            return False
        # A neoclassical compound has a linking vowel, unless its last element brings one.
        is_linked = stem[-1] in "oi" or letters(split.morpheme)[0] in VOWELS
        return (is_linked and len(stem) > _SHORTEST_STEM) or (length > 4 and self._is_word(stem))
