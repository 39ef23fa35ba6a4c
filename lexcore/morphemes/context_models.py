"""The paper's five context models of a morpheme, and its word-level baseline."""

import numpy as np

from lexcore.morphemes.direction import Direction
from lexcore.morphemes.measures import Matrix, associate, compare, presence
from lexcore.morphemes.side import Side


def context_counts(side: Side, model: str, window: int) -> Matrix:
    """Morphemes by units. The `vect` models add the contexts of each lexeme or whole word."""
    lexemes, words = side.counts("lexeme"), side.counts("word")
    if model in ("lexem", "lem"):
        return lexemes if model == "lexem" else words
    if model == "lexem+lem":
        return lexemes + words
    carriers = lexemes if model == "vect-lexem" else words
    return lexemes + words + presence(carriers) @ side.cooccurrences(window)


def context_vectors(direction: Direction, model: str) -> tuple[Matrix, Matrix]:
    """The weighted vectors of source and target morphemes, both over target units."""
    settings = direction.settings
    source, target = (
        associate(context_counts(side, model, settings.window), settings.association)
        for side in (direction.source, direction.target)
    )
    return source @ direction.transfer, target


def score_by_model(direction: Direction, model: str) -> np.ndarray:
    return compare(*context_vectors(direction, model), direction.settings.similarity)


def word_vectors(direction: Direction) -> tuple[Matrix, Matrix]:
    """The same for whole words: the standard approach, which the paper calls DistApp."""
    settings = direction.settings
    source, target = (
        associate(side.cooccurrences(settings.window), settings.association)
        for side in (direction.source, direction.target)
    )
    return source @ direction.transfer, target[: len(direction.target.corpus.words)]
