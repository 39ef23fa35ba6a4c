"""Looking into a trained space, with NumPy alone.

Ask `model.needs_encoder` first: a word for which it is true belongs in a job.
"""

from collections.abc import Sequence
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
    direction, length = unit(vector)[0], lengths(vector)
    measured = np.hstack([(rows @ direction, lengths(rows)) for rows in model.space.blocks()])
    similarity = measured[0] / np.maximum(measured[1], 1e-12)
    generality = model.generality(length, measured[1])
    others = np.ones(len(similarity), bool)
    if (own := model.space.row(language, word_key(word))) is not None:
        others[own] = False

    def nearest(at_level: np.ndarray, sign: int) -> list[Neighbour]:
        found = []
        for lang in model.languages:
            span = model.space.span(lang)
            rows = span.start + np.flatnonzero((at_level & others)[span])
            if len(rows) > count:
                rows = rows[np.argpartition(-similarity[rows], count)[:count]]
            for row in rows[np.argsort(-similarity[rows], kind="stable")]:
                degree = _degree(float(similarity[row]), sign * float(generality[row]))
                found.append(Neighbour(lang, model.space.entries[row].split("\t")[1], degree))
        return found

    return Neighbours(
        nearest(generality > SAME_LEVEL, 1),
        nearest(generality < -SAME_LEVEL, -1),
        nearest(np.abs(generality) <= SAME_LEVEL, 1),
    )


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
