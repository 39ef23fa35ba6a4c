"""Words of one language that share a stem, such as store and storage."""

from bisect import bisect_left
from collections.abc import Iterable

from rapidfuzz.distance import Prefix

_SHORTEST_STEM = 4
_NEIGHBOURS = 6
_LEAST_KINSHIP = 0.3


class Families:
    def __init__(self, words: Iterable[str]) -> None:
        self._sorted = sorted(words)

    def relatives(self, word: str) -> list[tuple[str, float]]:
        """Each with the share of both words that their stem covers; 1 for the word itself."""
        place = bisect_left(self._sorted, word)
        found = []
        for other in self._sorted[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]:
            stem = Prefix.similarity(word, other)
            kinship = stem * stem / (len(word) * len(other))
            is_stem = stem >= _SHORTEST_STEM or stem == min(len(word), len(other)) > 2
            if is_stem and kinship >= _LEAST_KINSHIP:
                found.append((other, kinship))
        return found
