"""Known words that an unknown word's spelling points to, in any language."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property

SHORTEST_STEM = 4
LONGEST_ENDING = 3
CANDIDATES = 20

# Accents, and the apostrophe that is typed for one at the end of an Italian word.
_MARKS = re.compile("[\u0300-\u036f\u064b-\u0655]|['’`]$")


class Relatives:
    """Finds words of a list, and gives their places in it."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = sorted(words)
        self._places = {word: place for place, word in enumerate(words)}

    def respelling(self, word: str) -> int | None:
        """The word that differs only in accents."""
        bare = _bare(word)
        return self._accented.get(bare, self._places.get(bare))

    def of(self, word: str) -> list[int]:
        """Another form of the word, and the head that it would have as a compound."""
        ends = (word[start:] for start in range(2, len(word) - SHORTEST_STEM + 1))
        head = next((self._places[end] for end in ends if end in self._places), None)
        return [place for place in (self._other_form(word), head) if place is not None]

    def _other_form(self, word: str) -> int | None:
        for size in range(len(word), max(SHORTEST_STEM, len(word) - LONGEST_ENDING) - 1, -1):
            first = bisect_left(self._words, word[:size])
            forms = [
                form
                for form in self._words[first : first + CANDIDATES]
                if form.startswith(word[:size]) and len(form) < size + LONGEST_ENDING
            ]
            if forms:
                return self._places[min(forms, key=len)]
        return None

    @cached_property
    def _accented(self) -> dict[str, int]:
        marked = (word for word in self._words if not word.isascii())
        return {bare: self._places[word] for word in marked if (bare := _bare(word)) != word}


def _bare(word: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFD", word))
