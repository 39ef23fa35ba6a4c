"""Vectors from spelling alone: each character n-gram has a seeded random direction."""

import hashlib
from collections.abc import Sequence

import numpy as np

DIMENSIONS = 128


def spell(words: Sequence[str]) -> np.ndarray:
    vectors = np.empty((len(words), DIMENSIONS), np.float32)
    for row, word in enumerate(words):
        marked = f"<{word}>"
        grams = [marked, *(marked[at : at + 4] for at in range(len(marked) - 3))]
        noise = b"".join(hashlib.shake_128(gram.encode()).digest(DIMENSIONS) for gram in grams)
        vectors[row] = (np.frombuffer(noise, np.uint8).reshape(-1, DIMENSIONS) - 127.5).sum(axis=0)
    return vectors
