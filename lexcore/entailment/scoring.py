"""Scoring pairs in a space by equation 5. Only a word that needs the encoder brings in torch."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np

from lexcore.entailment.space import Space
from lexcore.vectors.loading import embed_words, lengths
from lexcore.vectors.sources import SPELLING
from lexcore.words import Pair, word_key

PAIRS_PER_BLOCK = 20_000

Word = tuple[str, str]  # Language, and the word in `word_key` form.


@dataclass(frozen=True)
class SpaceModel:
    space: Space
    # Each language's source of vectors for words outside the space, or "" if it has none.
    sources: Mapping[str, str]
    # False scores by the cosine alone.
    asymmetric: bool
    # Learned arrays that carry such vectors into the space, by name.
    weights: Mapping[str, np.ndarray] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> Self:
        stored = json.loads((folder / "space.json").read_bytes())
        with np.load(folder / "weights.npz") as weights:
            return cls(Space.load(folder), stored["sources"], stored["asymmetric"], dict(weights))

    def save(self, folder: Path) -> None:
        self.space.save(folder)
        stored = {"sources": dict(self.sources), "asymmetric": self.asymmetric}
        (folder / "space.json").write_text(json.dumps(stored))
        np.savez(folder / "weights.npz", allow_pickle=False, **self.weights)

    @property
    def languages(self) -> list[str]:
        return list(self.sources)

    def score(self, pairs: Sequence[Pair]) -> np.ndarray:
        """One minus the distance of equation 5."""
        scores = np.empty(len(pairs))
        for start in range(0, len(pairs), PAIRS_PER_BLOCK):
            block = pairs[start : start + PAIRS_PER_BLOCK]
            similarity, generality = self.score_parts(block)
            scores[start : start + len(block)] = similarity + generality
        return scores

    def score_parts(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """Each pair's cosine, and how much longer its second vector is, from -1 to 1."""
        words = [(p.lang1, p.word1) for p in pairs] + [(p.lang2, p.word2) for p in pairs]
        first, second = np.split(self.vectors(words).astype(float), 2)
        narrow, broad = lengths(first), lengths(second)
        similarity = np.einsum("ij,ij->i", first, second) / np.maximum(narrow * broad, 1e-12)
        return similarity, self.generality(narrow, broad)

    def generality(self, narrow: np.ndarray, broad: np.ndarray) -> np.ndarray:
        return self.asymmetric * (broad - narrow) / np.maximum(broad + narrow, 1e-12)

    def vectors(self, words: Sequence[Word]) -> np.ndarray:
        """A row for each language and word, NaN if unknown. A term is the mean of its words."""
        terms = {word: self._pieces(*word) for word in dict.fromkeys(words)}
        rows = {piece: self.space.row(*piece) for pieces in terms.values() for piece in pieces}
        found = {piece: self.space.matrix[row] for piece, row in rows.items() if row is not None}
        for language in self.sources:
            if new := [word for lang, word in rows.keys() - found.keys() if lang == language]:
                new.sort()
                vectors = self.new_vectors(language, new)
                found |= {(language, word): vectors[row] for row, word in enumerate(new)}
        table = np.full((len(terms), self.space.matrix.shape[1]), np.nan, np.float32)
        for row, pieces in enumerate(terms.values()):
            if pieces and all(piece in found for piece in pieces):
                table[row] = sum(found[piece] for piece in pieces) / len(pieces)
        numbers = {word: row for row, word in enumerate(terms)}
        return table[[numbers[word] for word in words]]

    def new_vectors(self, language: str, words: list[str]) -> np.ndarray:
        """For words outside the space: their input vectors, through the language's affine map."""
        if not self.sources[language]:
            return np.full((len(words), self.space.matrix.shape[1]), np.nan)
        vectors = embed_words(self.sources[language], words)
        affine = self.weights.get(f"map-{language}")
        return vectors if affine is None else apply_map(affine, vectors)

    def needs_job(self, language: str, word: str) -> bool:
        """Whether asking for the word is too much work for a page."""
        is_new = any(self.space.row(*piece) is None for piece in self._pieces(language, word))
        return is_new and self.new_words_are_costly(language)

    def new_words_are_costly(self, language: str) -> bool:
        """An encoder loads torch."""
        return self.sources.get(language, "") not in ("", SPELLING)

    def _pieces(self, language: str, word: str) -> list[Word]:
        key = word_key(word)
        if " " in key and self.space.row(language, key) is not None:
            return [(language, key)]
        return [(language, piece) for piece in key.split()]


def apply_map(affine: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """The last row of an affine map is its offset."""
    return vectors @ affine[:-1] + affine[-1]
