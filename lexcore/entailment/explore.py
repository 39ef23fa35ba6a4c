"""Looking into a trained space, with NumPy alone.

Ask `model.needs_job` first: a word for which it is true belongs in a job.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexcore.entailment.scoring import SpaceModel, Word
from lexcore.errors import InputError
from lexcore.models import load_model
from lexcore.vectors.loading import lengths, unit
from lexcore.words import Pair, word_key

# Nearer than this in generality, two words stand at one level: synonyms or translations.
SAME_LEVEL = 0.1


class Degree(NamedTuple):
    """To what degree one word is a type of another. The score is the sum of the two parts."""

    score: float
    similarity: float
    generality: float


class Neighbour(NamedTuple):
    """`degree` runs from the more specific word to the more general one."""

    language: str
    word: str
    degree: Degree


class Neighbours(NamedTuple):
    general: list[Neighbour]
    specific: list[Neighbour]
    same_level: list[Neighbour]


class Point(NamedTuple):
    language: str
    word: str
    x: float
    y: float


def open_space(folder: Path) -> SpaceModel:
    model = load_model(folder)
    if not isinstance(model, SpaceModel):
        raise InputError("This kind of model has no vector space.")
    return model


def degrees(model: SpaceModel, pair: Pair) -> tuple[Degree, Degree] | None:
    """From the first word to the second, and back. None if either is unknown."""
    similarity, generality = (float(part[0]) for part in model.score_parts([pair]))
    if np.isnan(similarity):
        return None
    return _degree(similarity, generality), _degree(similarity, -generality)


def neighbours(model: SpaceModel, language: str, word: str, count: int = 5) -> Neighbours | None:
    """The `count` most similar words of each language at each level. None for an unknown word."""
    vector = model.vectors([(language, word)])
    if np.isnan(vector).any():
        return None
    own, found = model.space.row(language, word_key(word)), Neighbours([], [], [])
    for lang in model.languages:
        span = model.space.span(lang)
        similarity, generality = _compare(model, vector, span)
        if lang == language and own is not None:
            similarity[own - span.start] = -np.inf
        levels = generality > SAME_LEVEL, generality < -SAME_LEVEL, abs(generality) <= SAME_LEVEL
        for level, at_level, sign in zip(found, levels, (1, -1, 1), strict=True):
            for place in _highest(np.where(at_level, similarity, -np.inf), count):
                (other,) = model.space.words(slice(span.start + place, span.start + place + 1))
                degree = _degree(float(similarity[place]), sign * float(generality[place]))
                level.append(Neighbour(lang, other, degree))
    return found


def _compare(model: SpaceModel, vector: np.ndarray, span: slice) -> np.ndarray:
    """The similarity and the generality from the vector to each of these rows."""
    direction, length = unit(vector)[0], lengths(vector)
    parts, done = np.empty((2, span.stop - span.start), np.float32), 0
    for block in model.space.blocks(span):
        sizes = lengths(block)
        similarity = block @ direction / np.maximum(sizes, 1e-12)
        parts[:, done : done + len(block)] = similarity, model.generality(length, sizes)
        done += len(block)
    return parts


def _highest(values: np.ndarray, count: int) -> Iterator[int]:
    """The places of the highest finite values, in order. It overwrites them, to spare memory."""
    for _ in range(min(count, len(values))):
        if values[place := int(values.argmax())] > -np.inf:
            values[place] = -np.inf
            yield place


def figure(model: SpaceModel, words: Sequence[Word]) -> list[Point]:
    """The paper's Figure 1 for the known ones of these words, in the upper half of a plane.

    A point lies at its vector's true length from the origin. Its angle comes from the plane that
    fits the words' directions best, so the angles between words are approximate.
    """
    words = list(dict.fromkeys(words))
    vectors = model.vectors(words)
    known = np.flatnonzero(~np.isnan(vectors).any(axis=1))
    if not len(known):
        return []
    directions = unit(vectors[known])
    centred = directions - directions.mean(axis=0)
    across = centred @ np.linalg.svd(centred, full_matrices=False)[2][0]
    angles = np.arcsin(np.clip(across * np.copysign(1, -across[0]), -1, 1))
    radii = lengths(vectors[known])
    places = zip((radii * np.sin(angles)).tolist(), (radii * np.cos(angles)).tolist(), strict=True)
    return [Point(*words[row], *place) for row, place in zip(known, places, strict=True)]


def _degree(similarity: float, generality: float) -> Degree:
    return Degree(similarity + generality, similarity, generality)
