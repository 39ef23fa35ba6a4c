"""Moves SQLite's write-ahead log into the database while no one can write.

Before SQLite 3.51.3, a checkpoint that races with another connection's commit can corrupt the
database. So automatic checkpoints are off, and ours run while we hold the write lock.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from django.db import connection

LOG_BYTES = 4_000_000


def checkpoint(database: Path) -> None:
    with (
        closing(sqlite3.connect(database, timeout=30, isolation_level=None)) as lock,
        closing(sqlite3.connect(database, timeout=30)) as mover,
    ):
        lock.execute("BEGIN IMMEDIATE")
        mover.execute("PRAGMA wal_checkpoint(PASSIVE)")
        lock.execute("ROLLBACK")


def checkpoint_in_background() -> None:
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        threading.Thread(target=_keep_log_short, args=[database], daemon=True).start()


def _keep_log_short(database: Path) -> None:
    log = database.with_name(f"{database.name}-wal")
    while True:
        time.sleep(1)
        try:
            if log.exists() and log.stat().st_size > LOG_BYTES:
                checkpoint(database)
        except (sqlite3.Error, OSError) as error:
            logging.getLogger(__name__).warning("Could not checkpoint the database: %s", error)
