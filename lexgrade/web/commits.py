"""Lets short writes that arrive together share one wait for the disk.

SQLite has one writer, and each commit waits for the disk. PostgreSQL groups commits by itself.
"""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, TypeVar

from django.db import OperationalError, connection, transaction

Result = TypeVar("Result")
PATIENCE = 30

_waiting: deque[tuple[Callable[[], Any], Future]] = deque()
_writer = ThreadPoolExecutor(1, "writer")


def commit_together(write: Callable[[], Result]) -> Result:
    """Run `write` in a transaction, and return once that is on disk.

    An error undoes and fails every write that shared the transaction, so check input first.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            return write()
    outcome: Future[Result] = Future()
    _waiting.append((write, outcome))
    _writer.submit(_commit_waiting)
    return outcome.result()


def _commit_waiting() -> None:
    if not _waiting:
        return
    group = [_waiting.popleft()]
    try:
        with _write_lock():
            # More may have arrived during the wait for the lock.
            group += [_waiting.popleft() for _ in range(len(_waiting))]
            results = [write() for write, _ in group]
    except Exception as error:
        for _, outcome in group:
            outcome.set_exception(error)
        connection.close()
    else:
        for (_, outcome), result in zip(group, results, strict=True):
            outcome.set_result(result)


def _write_lock() -> ExitStack:
    """A transaction. SQLite's own pauses grow to 100 ms, and miss the gaps in an import."""
    if connection.connection is None:
        connection.cursor().execute("PRAGMA busy_timeout = 3")
    deadline, stack = time.monotonic() + PATIENCE, ExitStack()
    while True:
        try:
            stack.enter_context(transaction.atomic())
            return stack
        except OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
