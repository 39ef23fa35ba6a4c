"""The learner: ridge regressions sum up the readers, and trees weigh them with the facts."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from lexcore.grader.features import Features
from lexcore.grader.ridge import Ridge, fit_ridge
from lexcore.grader.trees import Trees, fit_trees

FOLDS = 5
# For each column of a matrix, so that wide and narrow matrices weigh the same.
PENALTY = 3
FILE = "ensemble.npz"


class Ensemble(NamedTuple):
    ridges: list[Ridge]
    trees: Trees
    scale: np.ndarray  # The lowest, mean and highest score in training.

    def predict(self, features: Features) -> np.ndarray:
        views = zip(self.ridges, _views(features), strict=True)
        opinions = [ridge.predict(np.hstack(view)) for ridge, view in views]
        lowest, mean, highest = self.scale
        scores = mean + self.trees.predict(np.column_stack([features.facts, *opinions]))
        return np.clip(scores, lowest, highest)

    def save(self, folder: Path) -> None:
        arrays = {"scale": self.scale, **self.trees._asdict()}
        for number, ridge in enumerate(self.ridges):
            arrays[f"ridge-{number}"] = np.stack(ridge)
        np.savez(folder / FILE, allow_pickle=False, **arrays)

    @classmethod
    def load(cls, folder: Path) -> Self:
        with np.load(folder / FILE) as arrays:
            ridges = [Ridge(*arrays[name]) for name in arrays if name.startswith("ridge")]
            return cls(ridges, Trees(*(arrays[name] for name in Trees._fields)), arrays["scale"])


def fit_ensemble(features: Features, scores: np.ndarray, groups: np.ndarray, seed: int) -> Ensemble:
    """The trees see what the ridges say of groups that they did not learn, as they will later."""
    folds = np.random.default_rng(seed).permutation(groups.max() + 1)[groups] % FOLDS
    targets = (scores - scores.mean()).astype(np.float32)
    ridges, opinions = [], []
    for view in _views(features):
        widths = [matrix.shape[1] for matrix in view]
        penalties = PENALTY * np.repeat(widths, widths)
        ridge, unseen = fit_ridge(np.hstack(view), targets, folds, penalties)
        ridges.append(ridge)
        opinions.append(unseen)
    trees = fit_trees(np.column_stack([features.facts, *opinions]), targets, seed)
    return Ensemble(ridges, trees, np.array([scores.min(), scores.mean(), scores.max()]))


def _views(features: Features) -> Iterator[list[np.ndarray]]:
    """Each reader alone, then everything together."""
    yield from ([states] for states in features.states)
    yield [*features.states, np.sign(features.facts) * np.sqrt(np.abs(features.facts))]
