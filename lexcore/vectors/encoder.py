"""Word vectors from a transformer encoder. Each word is embedded once and kept on disk."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from lexcore.home import cache_folder
from lexcore.progress import Progress, silent
from lexcore.vectors.sources import HUB

WORDS_PER_COMMIT = 4096
WORDS_PER_QUERY = 900


def encode(source: str, words: Sequence[str], progress: Progress = silent) -> np.ndarray:
    """One float32 row a word. Torch is imported only if some word is not in the cache."""
    with closing(sqlite3.connect(_cache_file(source), timeout=120)) as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (word TEXT PRIMARY KEY, vector BLOB)")
        known = _look_up(cache, sorted(set(words)))
        new = sorted(set(words) - known.keys(), key=lambda word: (len(word), word))
        for start in range(0, len(new), WORDS_PER_COMMIT):
            from lexcore.vectors.transformer import embed

            progress("Embedding words", start, len(new))
            batch = new[start : start + WORDS_PER_COMMIT]
            rows = (row.tobytes() for row in embed(source, batch).astype("<f2"))
            with cache:
                cache.executemany(
                    "INSERT OR IGNORE INTO vectors VALUES (?, ?)", zip(batch, rows, strict=True)
                )
            # Read back, so that processes that raced for a word go on with the same vector.
            known |= _look_up(cache, batch)
    stored = np.frombuffer(b"".join(known[word] for word in words), "<f2")
    return stored.reshape(len(words), -1 if words else 0).astype(np.float32)


def _look_up(cache: sqlite3.Connection, words: list[str]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for start in range(0, len(words), WORDS_PER_QUERY):
        batch = words[start : start + WORDS_PER_QUERY]
        marks = ",".join("?" * len(batch))
        found.update(cache.execute(f"SELECT * FROM vectors WHERE word IN ({marks})", batch))
    return found


def _cache_file(source: str) -> Path:
    identity = source
    if not source.startswith(HUB):
        files = sorted(path for path in Path(source).resolve().iterdir() if path.is_file())
        identity = str([(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files])
    return cache_folder("encoders") / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.db"
