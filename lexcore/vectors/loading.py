"""Unit vectors for a language's words, from any source."""

from collections.abc import Sequence, Set
from pathlib import Path

import numpy as np

from lexcore.progress import Progress, silent
from lexcore.vectors.encoder import encode
from lexcore.vectors.files import WordVectors, read_vector_file
from lexcore.vectors.sources import SPELLING, is_file
from lexcore.vectors.spelling import spell


def lengths(matrix: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", matrix, matrix))


def unit(matrix: np.ndarray) -> np.ndarray:
    """Each row at length 1. A row of zeros stays as it is."""
    return matrix / np.maximum(lengths(matrix), 1e-12)[:, None]


def embed_words(source: str, words: Sequence[str], progress: Progress = silent) -> np.ndarray:
    """From a source that has a vector for any word."""
    return unit(spell(words) if source == SPELLING else encode(source, words, progress))


def load_vectors(source: str, wanted: Set[str], first: int, progress: Progress) -> WordVectors:
    """Vectors for as many `wanted` words as the source has, and for a file's `first` words."""
    parts = {part for term in wanted for part in term.split()}
    if is_file(source):
        words, matrix, note = read_vector_file(Path(source), first, parts | set(wanted), progress)
        vectors = WordVectors(words, unit(np.asarray(matrix)), note)
    else:
        words = sorted(parts) or ["a"]  # It takes a word to learn the source's dimensions.
        vectors = WordVectors(words, embed_words(source, words, progress))
    return _with_terms(vectors, sorted(word for word in wanted if " " in word))


def _with_terms(vectors: WordVectors, terms: list[str]) -> WordVectors:
    """A term that the source lacks starts as the mean of its words."""
    rows = {word: row for row, word in enumerate(vectors.words)} if terms else {}
    new = [t for t in terms if t not in rows and all(word in rows for word in t.split())]
    if not new:
        return vectors
    means = np.stack([vectors.matrix[[rows[w] for w in t.split()]].mean(axis=0) for t in new])
    return WordVectors(vectors.words + new, np.vstack([vectors.matrix, unit(means)]), vectors.note)
