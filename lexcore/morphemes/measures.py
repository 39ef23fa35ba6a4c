"""Association and similarity measures on sparse matrices of counts."""

import numpy as np
from scipy import sparse

Matrix = sparse.csr_array


def associate(counts: Matrix, measure: str) -> Matrix:
    """How much more often than by chance each row goes with each column; never below zero."""
    cells = counts.tocoo()
    together = cells.data.astype(np.float64)
    total = together.sum()
    rows = np.bincount(cells.row, together)[cells.row]
    columns = np.bincount(cells.col, together)[cells.col]
    table = (together, rows - together, columns - together, total - rows - columns + together)
    excess = together * total / (rows * columns)
    if measure == "pmi":
        weights = np.log(excess)
    elif measure == "odds-ratio":
        a, b, c, d = (cell + 0.5 for cell in table)
        weights = np.log(a * d / (b * c))
    else:
        margins = (rows, total - rows, columns, total - columns)
        ratio = sum(map(_x_log_x, (*table, np.array(total)))) - sum(map(_x_log_x, margins))
        weights = np.where(excess > 1, ratio, 0)
    kept = weights > 0
    entries = (weights[kept].astype(np.float32), (cells.row[kept], cells.col[kept]))
    return Matrix(entries, shape=counts.shape)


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


def from_cells(cells: list[tuple[int, int, float]], shape: tuple[int, int]) -> Matrix:
    """Repeated cells add up."""
    rows, columns, values = np.array(cells, dtype=np.float64).reshape(-1, 3).T
    places = (rows.astype(np.int32), columns.astype(np.int32))
    return Matrix((values.astype(np.float32), places), shape=shape)


def widened(matrix: Matrix, shape: tuple[int, int]) -> Matrix:
    wider = matrix.copy()
    wider.resize(shape)
    return wider


def _divide_rows(matrix: Matrix, divisors: np.ndarray) -> Matrix:
    factors = np.divide(1, divisors, out=np.zeros(len(divisors), np.float32), where=divisors > 0)
    return Matrix(matrix.multiply(factors[:, None]))


def _x_log_x(values: np.ndarray) -> np.ndarray:
    return values * np.log(np.maximum(values, 1))
