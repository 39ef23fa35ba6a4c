"""Weighs the evidence for a term's translations, as learned from the user's own dictionary.

Each dictionary word in the corpus is an exercise with a known answer, so the weights suit the
corpora and languages at hand, and no gold list is read.
"""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from lexcore.morphemes.direction import Direction
from lexcore.morphemes.ranking import Candidate, rank
from lexcore.morphemes.term_signals import Shortlists, TermSignals
from lexcore.progress import Progress

# Fitted on the wind energy corpus. A small dictionary moves the weights little from these.
_USUAL_WEIGHTS = {
    "contexts": 0.2,
    "supported contexts": 2.0,
    "place": 0.5,
    "supported place": 0.1,
    "exact": 2.7,
    "frequency": 0.3,
    "frequency gap": -0.2,
    "rarer": 0.6,
    "spread": 1.0,
    "spread gap": -0.6,
    "claimed": -0.6,
    "alike": 2.1,
    "very alike": 1.2,
    "same": -0.5,
    "beginning": 2.7,
    "ending": 0.9,
    "closer rival": -1.2,
    "foreign": -1.6,
    "family": 5.1,
    "families": 1.8,
    "family and alike": -4.0,
    "approximate": 1.2,
    "none": 4.3,
}
_PULL = 4.0
_EXERCISES = 1000
_CELLS_AT_ONCE = 1_500_000


def rank_terms(
    direction: Direction, signals: TermSignals, words: list[int], progress: Progress
) -> Iterator[list[Candidate]]:
    """Scores are probabilities; what they leave over is the chance that none is right."""
    exercises, texts = _choose_exercises(direction), direction.target.corpus.words
    size, total = max(_CELLS_AT_ONCE // len(texts), 1), len(exercises) + len(words)

    def shortlists(numbers: np.ndarray, done: int) -> Iterator[Shortlists]:
        for start in range(0, len(numbers), size):
            progress("Translating terms", done + start, total)
            yield signals.shortlist(numbers[start : start + size])

    weights = _fit(list(shortlists(exercises, 0)))
    for found in shortlists(np.array(words), len(exercises)):
        vector = np.array([weights[name] for name in _names(found)])
        chances = softmax(_features(found) @ vector, axis=1)[:, :-1]
        for candidates, row in zip(found.candidates.tolist(), chances, strict=True):
            yield rank(row, [texts[number] for number in candidates])


def _choose_exercises(direction: Direction) -> np.ndarray:
    """Favours words that are like terms: not rare, complex, and with few translations."""
    source = direction.source
    known = [(n, direction.translations.get(word)) for n, word in enumerate(source.corpus.words)]
    appeal = {
        number: (3 if source.splits[number] else 1)
        * (min(source.corpus.counts[number], 30) / len(translations)) ** 0.5
        for number, translations in known
        if translations
    }
    if len(appeal) <= _EXERCISES:
        return np.array(list(appeal), dtype=int)
    chances = np.array(list(appeal.values()))
    generator = np.random.default_rng(0)
    return generator.choice(list(appeal), _EXERCISES, replace=False, p=chances / chances.sum())


def _names(found: Shortlists) -> list[str]:
    return [*found.signals, "none"]


def _features(found: Shortlists) -> np.ndarray:
    """Words by candidates by signals. A last candidate, with a signal of its own, is "none"."""
    words, candidates = found.candidates.shape
    features = np.zeros((words, candidates + 1, len(found.signals) + 1), np.float32)
    features[:, :-1, :-1] = np.stack(list(found.signals.values()), axis=-1)
    features[:, -1, -1] = 1
    return features


def _fit(exercises: list[Shortlists]) -> dict[str, float]:
    """Maximises the chance of a right answer, with a pull towards the usual weights."""
    if not exercises:
        return _USUAL_WEIGHTS
    names = _names(exercises[0])
    usual = np.array([_USUAL_WEIGHTS[name] for name in names])
    features = np.concatenate([_features(found) for found in exercises])
    listed = np.concatenate([found.listed for found in exercises])
    right = np.column_stack([listed, ~listed.any(axis=1)])
    flat = features.reshape(-1, len(names))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chances = softmax((flat @ weights.astype("f")).reshape(right.shape).astype("d"), axis=1)
        won = (chances * right).sum(axis=1, keepdims=True) + 1e-300
        errors = (chances - chances * right / won).astype("f").ravel()
        drift = weights - usual
        return drift @ drift * _PULL / 2 - np.log(won).sum(), errors @ flat + drift * _PULL

    fitted = minimize(loss, usual, jac=True, method="L-BFGS-B", options={"maxiter": 60}).x
    return dict(zip(names, fitted.tolist(), strict=True))
