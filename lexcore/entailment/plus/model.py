"""Specialised vectors for words that no constraint or translation reaches."""

from dataclasses import dataclass

import numpy as np

from lexcore.entailment.plus.relatives import Relatives
from lexcore.entailment.scoring import SpaceModel, apply_map
from lexcore.vectors.files import WordVectors
from lexcore.vectors.loading import embed_words, lengths, unit

RIDGE = 1.0
FEW_WORDS = 20_000
# At this cosine to the map's guess, a word spelled alike counts as much as the guess.
EQUAL_TRUST = 0.4
TRUST_TEMPERATURE = 0.15


def polar(vectors: np.ndarray) -> np.ndarray:
    """Direction and log length. Averaged as they are, vectors shrink and so look more specific."""
    return np.column_stack([unit(vectors), np.log(np.maximum(lengths(vectors), 1e-6))])


def from_polar(rows: np.ndarray) -> np.ndarray:
    return unit(rows[:, :-1]) * np.exp(rows[:, -1:])


def fit_map(inputs: np.ndarray, outputs: np.ndarray) -> np.ndarray:
    """An affine map, by ridge regression."""
    centre, mean = inputs.mean(axis=0), outputs.mean(axis=0)
    centred = inputs - centre
    gram = centred.T @ centred + RIDGE * np.eye(inputs.shape[1], dtype=np.float32)
    slopes = np.linalg.solve(gram, centred.T @ outputs)
    return np.vstack([slopes, mean - centre @ slopes])


def learn_map(known: WordVectors, inputs: WordVectors) -> np.ndarray:
    """From a word's input vector to its specialised one, in polar form."""
    places = {word: place for place, word in enumerate(known.words)}
    place = np.array([places.get(word, -1) for word in inputs.words])
    return fit_map(inputs.matrix[place >= 0], polar(known.matrix[place[place >= 0]]))


def complete(known: WordVectors, inputs: WordVectors, affine: np.ndarray) -> WordVectors:
    """The known words, and then all others that have input vectors."""
    others = np.flatnonzero(~np.fromiter(map(set(known.words).__contains__, inputs.words), bool))
    words = [inputs.words[row] for row in others]
    guesses = _blend_relatives(words, from_polar(apply_map(affine, inputs.matrix[others])), known)
    return WordVectors(known.words + words, np.vstack([known.matrix, guesses]))


@dataclass(frozen=True)
class PlusModel(SpaceModel):
    def new_vectors(self, language: str, words: list[str]) -> np.ndarray:
        guesses = np.full((len(words), self.space.matrix.shape[1]), np.nan, np.float32)
        if self.sources[language]:
            inputs = embed_words(self.sources[language], words)
            guesses = from_polar(apply_map(self.weights[f"map-{language}"], inputs))
        return _blend_relatives(words, guesses, self.space.part(language))

    def new_words_are_costly(self, language: str) -> bool:
        """Looking for relatives holds all of the language's words in memory."""
        span = self.space.span(language)
        return span.stop - span.start > FEW_WORDS or super().new_words_are_costly(language)


def _blend_relatives(words: list[str], guesses: np.ndarray, known: WordVectors) -> np.ndarray:
    """Draw each guess, which may be NaN, towards known words that are spelled like its word.

    A relative counts for more the nearer it lies to the guess, since spelling can mislead.
    """
    relatives = Relatives(known.words)
    for row, word in enumerate(words):
        if (same := relatives.respelling(word)) is not None:
            guesses[row] = known.matrix[same]
        elif (places := relatives.of(word)) and not np.isnan(guesses[row, 0]):
            options = polar(np.vstack([guesses[row], known.matrix[places]]))
            cosines = options[1:, :-1] @ options[0, :-1]
            trust = np.concatenate([[1.0], np.exp((cosines - EQUAL_TRUST) / TRUST_TEMPERATURE)])
            guesses[row] = from_polar(trust[None] @ options / trust.sum())[0]
        elif places:
            guesses[row] = known.matrix[places[0]]
    return guesses
