"""Boosted regression trees, held as plain arrays so that storing them takes no pickle."""

from typing import NamedTuple

import numpy as np

TREES = 400
RATE = 0.025
DEPTH = 5
NODES = 2 ** (DEPTH + 1)
MOST_IN_SMALLEST_LEAF = 20


class Trees(NamedTuple):
    """A row a tree and a column a node. Both children of a leaf are the leaf itself."""

    columns: np.ndarray
    thresholds: np.ndarray
    lower: np.ndarray
    higher: np.ndarray
    values: np.ndarray

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        rows, total = np.arange(len(matrix)), np.zeros(len(matrix))
        for columns, thresholds, lower, higher, values in zip(*self, strict=True):
            at = np.zeros(len(matrix), int)
            for _ in range(DEPTH):
                at = np.where(matrix[rows, columns[at]] <= thresholds[at], lower[at], higher[at])
            total += values[at]
        return total


def fit_trees(matrix: np.ndarray, targets: np.ndarray, seed: int) -> Trees:
    """Thresholds are drawn at random, which smooths the fit to few and noisy ratings."""
    from sklearn.tree import ExtraTreeRegressor

    trees = Trees(*(np.zeros((TREES, NODES), kind) for kind in (int, float, int, int, float)))
    grower = ExtraTreeRegressor(
        max_depth=DEPTH,
        max_features=0.4,
        min_samples_leaf=min(MOST_IN_SMALLEST_LEAF, 2 + len(targets) // 50),
        random_state=np.random.RandomState(seed),
    )
    residuals = targets.astype(float)
    for row in range(TREES):
        residuals -= RATE * grower.fit(matrix, residuals).predict(matrix)
        tree = grower.tree_
        nodes, is_leaf = np.arange(tree.node_count), tree.children_left < 0
        trees.columns[row, nodes] = np.where(is_leaf, 0, tree.feature)
        trees.thresholds[row, nodes] = tree.threshold
        trees.lower[row, nodes] = np.where(is_leaf, nodes, tree.children_left)
        trees.higher[row, nodes] = np.where(is_leaf, nodes, tree.children_right)
        trees.values[row, nodes] = RATE * tree.value.ravel()
    return trees
