"""Ridge regression, with predictions for each fold from the other folds."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import solve

# Standard deviations. A column that hardly varied in training must not swamp a new pair's score.
FARTHEST = 5


class Ridge(NamedTuple):
    means: np.ndarray
    spreads: np.ndarray
    weights: np.ndarray

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        return _standardised(matrix, self.means, self.spreads) @ self.weights


def fit_ridge(
    matrix: np.ndarray, targets: np.ndarray, folds: np.ndarray, penalties: np.ndarray
) -> tuple[Ridge, np.ndarray]:
    """`targets` are centred, and each column has its penalty. Time is linear in the rows."""
    means, spreads = matrix.mean(axis=0), matrix.std(axis=0) + np.float32(1e-4)
    rows = _standardised(matrix, means, spreads)
    gram, moments = rows.T @ rows, rows.T @ targets
    gram[np.diag_indices_from(gram)] += penalties
    unseen = np.zeros_like(targets)
    for fold in np.unique(folds):
        inside = folds == fold
        held = rows[inside]
        rest = solve(gram - held.T @ held, moments - held.T @ targets[inside], assume_a="pos")
        unseen[inside] = held @ rest
    return Ridge(means, spreads, solve(gram, moments, assume_a="pos")), unseen


def _standardised(matrix: np.ndarray, means: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    return np.clip((matrix - means) / spreads, -FARTHEST, FARTHEST)
