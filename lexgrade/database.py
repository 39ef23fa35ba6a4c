"""Long reads and writes that do not hold up the people who are working."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Model

Item = TypeVar("Item")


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


def in_steps(items: Iterable[Item], size: int = 500) -> Iterator[list[Item]]:
    """Slices to write in one transaction each. SQLite's waiting writers get in between them."""
    rest = iter(items)
    for number, step in enumerate(iter(lambda: list(islice(rest, size)), [])):
        if number and connection.vendor == "sqlite":
            time.sleep(0.01)
        yield step


def refresh_statistics(*models: type[Model]) -> None:
    """After adding many rows. Until its next vacuum, PostgreSQL would join them row by row."""
    if connection.vendor == "postgresql":
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
        connection.cursor().execute(f"ANALYZE (SKIP_LOCKED) {tables}")
