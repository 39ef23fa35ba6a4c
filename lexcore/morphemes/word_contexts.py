"""How alike the contexts of a source word and a target word are, with stronger measures than
the paper's: graded windows, damped weights and a correction for hubs."""

import numpy as np
from scipy import sparse

from lexcore.morphemes.direction import Direction
from lexcore.morphemes.measures import Matrix, associate, unit_rows
from lexcore.morphemes.side import Side

_WINDOW_WEIGHTS = {3: 1.0, 7: 0.5, 21: 0.25}
_DAMPING = 1 / 3
_KEPT_CONTEXTS = 1000
_HUB_SAMPLE, _HUB_NEIGHBOURS = 2000, 5


class WordContexts:
    """Each link between a source and a target unit is one dimension of a shared space."""

    def __init__(self, direction: Direction, links: Matrix) -> None:
        source, target = direction.source, direction.target
        to_source, to_target = _dimensions(links, source.unit_counts(), target.unit_counts())
        self._source = _vectors(source, to_source)
        self._by_dimension = _vectors(target, to_target).T.tocsr()
        words = len(source.corpus.words)
        sample = self.similarity(np.unique(np.geomspace(1, words, _HUB_SAMPLE).astype(int) - 1))
        self.hubness = np.sort(sample, axis=0)[-_HUB_NEIGHBOURS:].mean(axis=0)

    def similarity(self, words: np.ndarray) -> np.ndarray:
        """Cosines of these source words with every target word."""
        return (self._source[words] @ self._by_dimension).toarray()


def _vectors(side: Side, dimensions: Matrix) -> Matrix:
    counts = sum(side.cooccurrences(window) * share for window, share in _WINDOW_WEIGHTS.items())
    profiles = _strongest(associate(counts, "log-likelihood").power(_DAMPING))
    return unit_rows(_strongest(profiles[: len(side.corpus.words)] @ dimensions))


def _dimensions(links: Matrix, source: np.ndarray, target: np.ndarray) -> tuple[Matrix, Matrix]:
    """A link counts more when its words are about equally frequent and have few other links."""
    rows, columns = links.nonzero()
    shares = source[rows] / source.sum(), target[columns] / target.sum()
    rarer, balance = np.minimum(*shares), np.minimum(*shares) / np.maximum(*shares)
    claim = rarer * np.sqrt(balance)
    claim /= np.sqrt(np.bincount(rows, claim)[rows] * np.bincount(columns, claim)[columns])
    weights = np.sqrt(claim * balance**0.25).astype(np.float32)
    numbers = np.arange(len(rows))
    return (
        sparse.csr_array((weights, (rows, numbers)), shape=(len(source), len(rows))),
        sparse.csr_array((weights, (columns, numbers)), shape=(len(target), len(rows))),
    )


def _strongest(vectors: Matrix) -> Matrix:
    for row in np.flatnonzero(np.diff(vectors.indptr) > _KEPT_CONTEXTS):
        weights = vectors.data[vectors.indptr[row] : vectors.indptr[row + 1]]
        weights[weights < np.partition(weights, -_KEPT_CONTEXTS)[-_KEPT_CONTEXTS]] = 0
    vectors.eliminate_zeros()
    return vectors
