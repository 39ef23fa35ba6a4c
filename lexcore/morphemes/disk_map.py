"""A large JSON object, looked up on disk. As a dict it would take ten times its size in memory."""

import sqlite3
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.json import decode


class DiskMap(Mapping[str, Any]):
    """The object at `path` in the text, in its order. An array's keys are its places."""

    def __init__(self, text: bytes, path: str = "$") -> None:
        # With no name, SQLite makes a temporary file, and removes it with the connection.
        self._file = sqlite3.connect("", check_same_thread=False, cached_statements=0)
        self._file.executescript("PRAGMA cache_size = -50; CREATE TABLE items (key, value)")
        with self._file:
            items = "SELECT key, json_quote(value) FROM json_each(CAST(? AS TEXT), ?)"
            self._file.execute(f"INSERT INTO items {items}", (text, path))
            self._file.execute("CREATE INDEX keys ON items (key)")

    def __getitem__(self, key: str) -> Any:
        for (value,) in self._file.execute("SELECT value FROM items WHERE key = ?", (key,)):
            return decode(value)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (key for (key,) in self._file.execute("SELECT key FROM items ORDER BY rowid"))

    def items(self) -> Iterator[tuple[str, Any]]:  # type: ignore[override]
        rows = self._file.execute("SELECT * FROM items ORDER BY rowid")
        return ((key, decode(value)) for key, value in rows)

    def __len__(self) -> int:
        return self._file.execute("SELECT count(*) FROM items").fetchone()[0]
