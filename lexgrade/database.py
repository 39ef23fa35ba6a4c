"""Long reads and writes that do not hold up the people who are working."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import batched
from typing import Any

import numpy as np
from django.db import connection, transaction
from django.db.models import (
    Count,
    F,
    Func,
    IntegerField,
    Model,
    Q,
    QuerySet,
    Subquery,
    TextField,
    Value,
)
from django.db.models.functions import Concat
from numpy.typing import NDArray

STEP = 500


@contextmanager
def consistent_read() -> Iterator[None]:
    """Every query in the block sees the database at one moment. It must not write."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        # Not atomic(), which would take the write lock.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.cursor().execute("ROLLBACK")
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield


def batches[Item](items: Iterable[Item], size: int = STEP) -> Iterator[list[Item]]:
    return map(list, batched(items, size, strict=False))


def id_batches(ids: Iterable[int]) -> Iterator[list[int]]:
    """Few enough ids for one query, in the one order in which rows are locked."""
    return batches(sorted(set(ids)))


def in_steps[Item](items: Iterable[Item], size: int = STEP) -> Iterator[list[Item]]:
    """Slices to write in one transaction each."""
    return paced(batches(items, size))


def paced[Item](steps: Iterable[Item]) -> Iterator[Item]:
    """Leaves SQLite's other writers half of the time, or a fifth while there are none.

    The time in which the next step is made counts as theirs.
    """
    next_at, seen = 0.0, None
    for step in steps:
        time.sleep(max(0, next_at - time.monotonic()))
        began = time.monotonic()
        yield step
        if connection.vendor == "sqlite":
            ended = time.monotonic()
            before, seen = seen, connection.cursor().execute("PRAGMA data_version").fetchone()
            next_at = ended + (ended - began) / (4 if seen == before else 1)


def refresh_statistics(*models: type[Model]) -> None:
    """After adding many rows. Until its next vacuum, PostgreSQL would join them row by row."""
    if connection.vendor == "postgresql":
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
        connection.cursor().execute(f"ANALYZE (SKIP_LOCKED) {tables}")


def fetch_columns(rows: QuerySet, *columns: Any) -> NDArray[np.int64]:
    """One array row a database row. The columns hold whole numbers, and never NULL.

    The database joins each column into one text, which is read far faster than its rows.
    """
    named = {f"c{n}": F(each) if isinstance(each, str) else each for n, each in enumerate(columns)}
    sql, parameters = rows.values(**named).query.sql_with_params()
    join = "group_concat({})" if connection.vendor == "sqlite" else "string_agg({}::text, ',')"
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(map(join.format, named))} FROM ({sql}) t", parameters)
        return np.array(
            [np.fromstring(text or "", np.int64, sep=",") for text in cursor.fetchone()]
        ).T


def count_of(rows: QuerySet) -> Subquery:
    """The number of rows, as an expression for an outer query."""
    return Subquery(rows.order_by().values(count=Func("pk", function="COUNT")), IntegerField())


def count_distinct(*columns: Any, among: Q | None = None) -> Count:
    """The number of different combinations of the columns' values."""
    parts = (part for column in columns for part in (column, Value(" ")))
    return Count(Concat(*parts, output_field=TextField()), distinct=True, filter=among)
