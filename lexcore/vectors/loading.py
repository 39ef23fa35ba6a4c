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
    if not is_file(source):
        words = sorted(wanted) or ["a"]  # It takes a word to learn the source's dimensions.
        return WordVectors(words, embed_words(source, words, progress))
    parts = {part for term in wanted for part in term.split()}
    words, matrix, note = read_vector_file(Path(source), first, parts | set(wanted), progress)
    return WordVectors(words, unit(np.asarray(matrix)), note)
