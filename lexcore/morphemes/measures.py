"""Association and similarity measures on sparse matrices of counts."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

type Matrix = sparse.csr_array
_CELLS_AT_ONCE = 100_000


def associate(counts: Matrix, measure: str) -> Matrix:
    """How much more often than by chance each row goes with each column; never below zero."""
    weights = counts.astype(np.float32)
    row_sums, column_sums = (counts.sum(axis=axis, dtype=np.float64) for axis in (1, 0))
    rows = np.repeat(np.arange(counts.shape[0], dtype=np.int32), np.diff(weights.indptr))
    for start in range(0, weights.nnz, _CELLS_AT_ONCE):
        some = slice(start, start + _CELLS_AT_ONCE)
        margins = row_sums[rows[some]], column_sums[weights.indices[some]], row_sums.sum()
        found = _weigh(measure, weights.data[some].astype(np.float64), *margins)
        weights.data[some] = np.maximum(found, 0)
    weights.eliminate_zeros()
    return weights


def compare(left: Matrix, right: Matrix, measure: str) -> np.ndarray:
    """The similarity of every row of `left` to every row of `right`."""
    if measure == "cosine":
        return (unit_rows(left) @ unit_rows(right).T).toarray()
    by_column = right.T.tocsr()
    shared = np.zeros((left.shape[0], right.shape[0]), dtype=np.float32)
    for row, (start, end) in enumerate(zip(left.indptr[:-1], left.indptr[1:], strict=True)):
        met = by_column[left.indices[start:end]]
        smaller = np.minimum(met.data, np.repeat(left.data[start:end], np.diff(met.indptr)))
        shared[row] = np.bincount(met.indices, smaller, minlength=right.shape[0])
    union = left.sum(axis=1)[:, None] + right.sum(axis=1) - shared
    return np.divide(shared, union, out=shared, where=shared > 0)


def unit_rows(matrix: Matrix) -> Matrix:
    return _divide_rows(matrix, np.sqrt(matrix.power(2).sum(axis=1)))


def row_shares(matrix: Matrix) -> Matrix:
    return _divide_rows(matrix, matrix.sum(axis=1))


def presence(matrix: Matrix) -> Matrix:
    return (matrix > 0).astype(np.float32)


def from_cells(cells: Sequence[tuple[int, int, float]], shape: tuple[int, int]) -> Matrix:
    """Repeated cells add up."""
    rows, columns, values = np.array(cells, dtype=np.float64).reshape(-1, 3).T
    places = (rows.astype(np.int32), columns.astype(np.int32))
    return sparse.csr_array((values.astype(np.float32), places), shape=shape)


def widened(matrix: Matrix, shape: tuple[int, int]) -> Matrix:
    wider = matrix.copy()
    wider.resize(shape)
    return wider


def _weigh(
    measure: str, together: np.ndarray, rows: np.ndarray, columns: np.ndarray, total: np.ndarray
) -> np.ndarray:
    excess = together * total / (rows * columns)
    if measure == "pmi":
        return np.log(excess)
    table = (together, rows - together, columns - together, total - rows - columns + together)
    if measure == "odds-ratio":
        a, b, c, d = (cell + 0.5 for cell in table)
        return np.log(a * d / (b * c))
    margins = (rows, total - rows, columns, total - columns)
    ratio = sum(map(_x_log_x, (*table, total))) - sum(map(_x_log_x, margins))
    return np.where(excess > 1, ratio, 0)


def _divide_rows(matrix: Matrix, divisors: np.ndarray) -> Matrix:
    factors = np.divide(1, divisors, out=np.zeros(len(divisors), np.float32), where=divisors > 0)
    return sparse.csr_array(matrix.multiply(factors[:, None]))


def _x_log_x(values: np.ndarray) -> np.ndarray:
    return values * np.log(np.maximum(values, 1))
