"""Signals from how a source word and a target word look."""

import numpy as np
from rapidfuzz.distance import Prefix
from rapidfuzz.process import cpdist

from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import item_key
from lexcore.morphemes.lemmas import is_known
from lexcore.morphemes.measures import from_cells
from lexcore.morphemes.spelling import likeness

_COMMON_WORDS = 6000  # Cognates are sought among this many on each side.
_COGNATE, _SHORTEST_COGNATE = 0.75, 4
_ENDING = 3


class Resemblance:
    def __init__(self, direction: Direction) -> None:
        self._source, self._target = source, target = direction.source, direction.target
        alike = likeness(
            source.spellings[:_COMMON_WORDS], target.spellings[:_COMMON_WORDS], _COGNATE
        )
        nearest, back = alike.argmax(axis=1), alike.argmax(axis=0)
        mutual = [
            (word, other, 1.0)
            for word, other in enumerate(nearest.tolist())
            if alike[word, other] and back[other] == word
            if len(source.spellings[word]) >= _SHORTEST_COGNATE
        ]
        self.cognates = from_cells(mutual, direction.links.shape)
        self._rival = np.zeros(len(target.corpus.words), np.float32)
        self._rival[:_COMMON_WORDS] = alike.max(axis=0)
        languages = source.corpus.language, target.corpus.language
        self._foreign = np.array([_is_foreign(word, *languages) for word in target.corpus.words])
        self._endings = _Endings(direction)

    def likeness(self, words: np.ndarray) -> np.ndarray:
        return likeness(self._source.spellings[words], self._target.spellings)

    def signals(
        self, words: np.ndarray, candidates: np.ndarray, alike: np.ndarray, listed: np.ndarray
    ) -> dict[str, np.ndarray]:
        """`alike` and `listed` give each candidate's likeness, and whether the entry has it."""
        left = np.repeat(self._source.spellings[words], candidates.shape[1])
        right = self._target.spellings[candidates.ravel()]
        beginning = cpdist(left, right, scorer=Prefix.normalized_similarity, dtype=np.float32)
        return {
            "alike": np.maximum(2 * alike - 1, 0),
            "very alike": np.maximum(4 * alike - 3, 0),
            "same": alike == 1,
            "beginning": beginning.reshape(candidates.shape),
            "ending": self._endings.association(words, candidates, listed),
            "closer rival": np.maximum(self._rival[candidates] - alike, 0),
            "foreign": self._foreign[candidates],
        }


class _Endings:
    """How endings correspond in the dictionary, such as -ity and -ité. This stands in for tags."""

    def __init__(self, direction: Direction) -> None:
        numbers: dict[str, int] = {}

        def number(word: str) -> int:
            return numbers.setdefault(word[-_ENDING:], len(numbers))

        self._source, self._target = (
            np.array([number(item_key(word)) for word in side.corpus.words])
            for side in (direction.source, direction.target)
        )
        cells = [(number(word), number(other), 1.0) for word, other in direction.dictionary]
        self._counts = from_cells(cells, (len(numbers), len(numbers)))

    def association(
        self, words: np.ndarray, candidates: np.ndarray, listed: np.ndarray
    ) -> np.ndarray:
        rows, columns, counts = self._source[words], self._target[candidates], self._counts
        seen = np.take_along_axis(counts[rows].toarray(), columns, axis=1) - listed
        by_chance = counts.sum(axis=1)[rows, None] * counts.sum(axis=0)[columns]
        return np.log((np.maximum(seen, 0) + 0.5) / (by_chance / max(counts.sum(), 1) + 0.5))


def _is_foreign(word: str, source: str, target: str) -> bool:
    """A source-language word that strayed into the target corpus."""
    return not is_known(word, target) and is_known(word, source)
