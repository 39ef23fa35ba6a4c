"""What a word's make-up says of its translation: its parts, and its relatives in the dictionary.

A word's own entry is never read, so that dictionary words can stand in for unknown ones.
"""

from collections.abc import Iterator
from functools import cache
from itertools import batched

import numpy as np

from lexcore.morphemes.composition import Parts, Weighted, compose, translate_parts
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.families import Families
from lexcore.morphemes.keys import is_bound, letters, term_key
from lexcore.morphemes.ranking import Rankings
from lexcore.morphemes.spelling import likeness

_MORPHEME_CHOICES, _LEXEME_CHOICES, _GUESSES = 4, 8, 24
_SHORTEST_PART = 3
_LEAST_LIKENESS = 0.65
_WORDS_AT_ONCE = 32


class WordFormation:
    """For a source word's number, each method gives one value for each target word."""

    def __init__(self, direction: Direction, morphemes: Rankings) -> None:
        self._direction, self._morphemes = direction, morphemes
        self._size = len(direction.target.corpus.words)
        self._headwords = Families(direction.translations)
        self._target_relatives = cache(Families(direction.target.corpus.lemma_index).relatives)
        self._loosely = cache(self._translate_loosely)

    def exact(self, word: int) -> np.ndarray:
        """Translated parts that join into a target word."""
        index, values = self._direction.target.corpus.index, np.zeros(self._size, np.float32)
        for found in compose(self._analyses(word), self._translate, lambda k: k * (k in index)):
            values[index[found.word]] = max(float(values[index[found.word]]), found.score)
        return values

    def approximate(self, words: np.ndarray) -> np.ndarray:
        """Translated parts that join into something like a target word. One row a word."""
        values = np.zeros((len(words), self._size))
        for rows in batched(range(len(words)), _WORDS_AT_ONCE, strict=False):
            guesses = [(row, *guess) for row in rows for guess in self._guesses(words[row])]
            # Many spellings in one call fill the processor's vector lanes.
            spellings = [spelling for _, spelling, _ in guesses]
            alike = likeness(spellings, self._direction.target.spellings, _LEAST_LIKENESS)
            for (row, _, weight), found in zip(guesses, alike, strict=True):
                near = np.flatnonzero(found > 0)
                values[row, near] = np.maximum(values[row, near], found[near] * np.float64(weight))
        return values

    def family(self, word: int) -> np.ndarray:
        """storage is like store, which gives stocker, which is like stockage.

        The first row is the strongest such path, the second all of them together.
        """
        source, target = self._direction.source.corpus, self._direction.target.corpus
        strongest: dict[int, float] = {}
        values = np.zeros((2, self._size), np.float32)
        for relative, kinship in self._headwords.relatives(source.words[word]):
            if source.find(relative) == word:
                continue
            translations = self._direction.translations[relative]
            for translation in translations:
                for key, other in self._target_relatives(term_key(translation)):
                    number = target.lemma_index[key]
                    strongest[number] = max(strongest.get(number, 0), kinship * other)
                    values[1, number] += kinship * other / len(translations) ** 0.5
        values[0, list(strongest)] = list(strongest.values())
        return np.sqrt(values)

    def _guesses(self, word: int) -> Weighted:
        guesses = translate_parts(self._analyses(word), self._loosely)
        best = sorted(guesses, key=lambda guess: -guess.score)[:_GUESSES]
        return [(letters(guess.word), guess.score**0.3) for guess in best]

    def _analyses(self, word: int) -> Iterator[Parts]:
        """Its splits, and native compounds of two dictionary words."""
        yield from (split.parts for split in self._direction.source.splits[word])
        text, known = self._direction.source.corpus.words[word], self._direction.translations
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1):
            head, tail = text[:cut], text[cut:].lstrip("-")
            if head in known and tail in known and len(text) > 2 * _SHORTEST_PART:
                yield head, tail

    def _translate(self, part: str) -> Weighted:
        if not is_bound(part):
            return [(word, 1.0) for word in self._direction.translations.get(part, ())]
        # Probabilities fall steeply, but a second choice that makes a word is still good evidence.
        choices = self._morphemes.get(part, [])[:_MORPHEME_CHOICES]
        return [(text, (score / choices[0].score) ** 0.1) for text, score in choices]

    def _translate_loosely(self, part: str) -> Weighted:
        """A lexeme may also keep its spelling, or take a relative's translation."""
        if is_bound(part):
            return self._translate(part)
        weights = {part: 0.9}
        for relative, kinship in self._headwords.relatives(part):
            for word in self._direction.translations[relative]:
                weights[word] = max(weights.get(word, 0), kinship**0.3)
        find = self._direction.target.corpus.index.get  # Frequent words have low numbers.
        order = sorted(weights, key=lambda word: (-weights[word], find(word, self._size)))
        return [(word, weights[word]) for word in order[:_LEXEME_CHOICES]]
