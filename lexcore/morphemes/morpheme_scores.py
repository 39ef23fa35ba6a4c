"""Scores every source morpheme against every target morpheme, by any method."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from rapidfuzz.distance import Levenshtein
from scipy import sparse

from lexcore.morphemes.context_models import score_by_model
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import is_first, letters
from lexcore.morphemes.measures import Matrix, from_cells, presence
from lexcore.morphemes.side import Side
from lexcore.morphemes.spelling import likeness

# Weights of a log-linear model, fitted on the wind energy corpus and rounded.
CONTEXT_WEIGHTS = {
    "possible words": 10.0,
    "words": 2.0,
    "possible lexemes": 2.0,
    "lexemes": 2.0,
    "contexts": 1.5,
    "types": 0.3,
    "tokens": 0.5,
    "position": 4.5,
}
BEST_WEIGHTS = {name: weight * 0.3 for name, weight in CONTEXT_WEIGHTS.items()} | {
    "position": 3.0,
    "spelling": 3.0,
    "analogies": 3.0,
    "analogy count": 2.0,
}
_ALIKE = 0.75


def score_morphemes(direction: Direction, method: str) -> np.ndarray:
    """Source by target morphemes. 0 is no candidate; `context` and `best` give probabilities."""
    source, target = direction.source, direction.target
    if not source.morphemes or not target.morphemes:
        return np.zeros((len(source.morphemes), len(target.morphemes)))
    if method == "spelling":
        return likeness(_marked_letters(source), _marked_letters(target))
    if method not in ("context", "best"):
        return score_by_model(direction, method)
    signals, weights = context_signals(direction), CONTEXT_WEIGHTS
    if method == "best":
        signals, weights = signals | spelling_signals(direction), BEST_WEIGHTS
    odds = np.exp(np.asarray(sum(signals[name] * weight for name, weight in weights.items())))
    return odds / odds.sum(axis=1, keepdims=True)


def context_signals(direction: Direction) -> dict[str, np.ndarray]:
    """The paper's evidence, counted by distinct words and corrected for hubs."""
    source, target = direction.source, direction.target
    links = _damped(_damped(direction.links).T.tocsr()).T

    def overlap(column: str, possible: bool = False) -> np.ndarray:
        left, right = (
            _damped(presence(side.counts(column, side.possible_uses if possible else side.uses)))
            for side in (source, target)
        )
        return _mutual_share((left @ links @ right.T).toarray())

    contexts = score_by_model(direction, "vect-lem")
    peaks = contexts.max(axis=0) * contexts.max(axis=1, keepdims=True)
    words = [side.counts("word") for side in (source, target)]
    return {
        "possible words": overlap("word", possible=True),
        "words": overlap("word"),
        "possible lexemes": overlap("lexeme", possible=True),
        "lexemes": overlap("lexeme"),
        "contexts": contexts / np.sqrt(peaks + 1e-9),
        "types": _closeness(*(presence(counts).sum(axis=1) for counts in words)),
        "tokens": _closeness(
            words[0].sum(axis=1) / len(source.corpus.tokens),
            words[1].sum(axis=1) / len(target.corpus.tokens),
        ),
        "position": np.equal.outer(*([*map(is_first, s.morphemes)] for s in (source, target))),
    }


@lru_cache(maxsize=2)  # Morphemes and terms both ask, and it reads the whole dictionary.
def spelling_signals(direction: Direction) -> dict[str, np.ndarray]:
    source, target = direction.source, direction.target
    cells = [
        (source.morpheme_index[left], target.morpheme_index[right], count)
        for (left, right), count in Counter(_dictionary_analogies(direction)).items()
        if left in source.morpheme_index and right in target.morpheme_index
    ]
    analogies = from_cells(cells, (len(source.morphemes), len(target.morphemes))).toarray()
    return {
        "spelling": likeness(_marked_letters(source), _marked_letters(target)) ** 2,
        "analogies": _mutual_share(analogies),
        "analogy count": np.log1p(analogies),
    }


def _dictionary_analogies(direction: Direction) -> Iterator[tuple[str, str]]:
    """The morphemes of entries such as unload, décharger, whose lexemes translate each other."""
    source_cuts, target_cuts = (
        cache(side.splitter.cuts) for side in (direction.source, direction.target)
    )
    translations, plain = direction.translations, cache(letters)
    for word, translation in direction.dictionary:
        for morpheme, lexeme in source_cuts(word):
            for other, other_lexeme in target_cuts(translation):
                if is_first(morpheme) == is_first(other) and (
                    other_lexeme in translations.get(lexeme, ())
                    or Levenshtein.normalized_similarity(plain(lexeme), plain(other_lexeme))
                    >= _ALIKE
                ):
                    yield morpheme, other


def _marked_letters(side: Side) -> list[str]:
    return [f"{letters(m)}-" if is_first(m) else f"-{letters(m)}" for m in side.morphemes]


def _damped(matrix: Matrix) -> Matrix:
    """A column counts less the more rows have it."""
    return sparse.csr_array(matrix.multiply(1 / np.sqrt(np.maximum(matrix.sum(axis=0), 1))))


def _mutual_share(evidence: np.ndarray) -> np.ndarray:
    """High where a pair has most of the evidence of both its morphemes, which holds hubs back."""
    totals = evidence.sum(axis=1, keepdims=True) * evidence.sum(axis=0)
    return np.sqrt(evidence / np.sqrt(np.maximum(totals, 1e-9)))


def _closeness(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    return -np.abs(np.subtract.outer(np.log(left), np.log(right)))
