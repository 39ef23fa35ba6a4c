"""Lets short writes that arrive together share one wait for the disk.

SQLite has one writer, and each commit waits for the disk. PostgreSQL groups commits by itself.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

from django.db import DEFAULT_DB_ALIAS, Error, OperationalError, connections, transaction

PATIENCE = 30

# Each write, and where its result or error goes. A `Future` costs as much as a short write.
_waiting: SimpleQueue[tuple[Callable[[], Any], SimpleQueue]] = SimpleQueue()
_no_writer_yet = Lock()


def commit_together[Result](write: Callable[[], Result]) -> Result:
    """Run `write` in a transaction, and return once that is on disk.

    An error undoes and fails every write that shared the transaction, so check input first.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.in_atomic_block:
        return write()
    if connection.vendor != "sqlite":
        with transaction.atomic():
            return write()
    if _no_writer_yet.acquire(blocking=False):
        Thread(target=_keep_committing, name="writer", daemon=True).start()
    reply: SimpleQueue[Result | Exception] = SimpleQueue()
    _waiting.put((write, reply))
    if isinstance(outcome := reply.get(), Exception):
        raise outcome
    return outcome


def _keep_committing() -> None:
    while True:
        group = [_waiting.get()]
        try:
            with _write_lock():
                # More may have arrived during the wait for the lock.
                group += [_waiting.get() for _ in range(_waiting.qsize())]
                outcomes = [write() for write, _ in group]
        except Exception as error:
            outcomes = [error] * len(group)
            with suppress(Error):
                connections.close_all()
        for (_, reply), outcome in zip(group, outcomes, strict=True):
            reply.put(outcome)


def _write_lock() -> ExitStack:
    """A transaction. SQLite's own pauses grow to 100 ms, and miss the gaps in an import."""
    connection = connections[DEFAULT_DB_ALIAS]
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
