"""Word vectors from a transformer encoder. Each word is embedded once and kept on disk."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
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

    def work_out(new: list[str]) -> Iterator[tuple[list[str], np.ndarray]]:
        from lexcore.vectors.transformer import embed

        for start in range(0, len(new), WORDS_PER_COMMIT):
            progress("Embedding words", start, len(new))
            batch = new[start : start + WORDS_PER_COMMIT]
            yield batch, embed(source, batch)

    return cached_rows(_identity(source), words, work_out)


def cached_rows(
    identity: str,
    texts: Sequence[str],
    work_out: Callable[[list[str]], Iterable[tuple[list[str], np.ndarray]]],
) -> np.ndarray:
    """One float32 row a text. `work_out` gets the new texts, and yields batches with their rows."""
    file = cache_folder("encoders") / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.db"
    with closing(sqlite3.connect(file, timeout=120)) as cache:
        cache.execute("CREATE TABLE IF NOT EXISTS vectors (word TEXT PRIMARY KEY, vector BLOB)")
        known = _look_up(cache, sorted(set(texts)))
        new = sorted(set(texts) - known.keys(), key=lambda text: (len(text), text))
        for batch, matrix in work_out(new) if new else ():
            rows = (row.tobytes() for row in matrix.astype("<f2"))
            with cache:
                cache.executemany(
                    "INSERT OR IGNORE INTO vectors VALUES (?, ?)", zip(batch, rows, strict=True)
                )
            # Read back, so that processes that raced for a text go on with the same row.
            known |= _look_up(cache, batch)
    stored = np.frombuffer(b"".join(known[text] for text in texts), "<f2")
    return stored.reshape(len(texts), -1 if texts else 0).astype(np.float32)


def _look_up(cache: sqlite3.Connection, words: list[str]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for start in range(0, len(words), WORDS_PER_QUERY):
        batch = words[start : start + WORDS_PER_QUERY]
        marks = ",".join("?" * len(batch))
        found.update(cache.execute(f"SELECT * FROM vectors WHERE word IN ({marks})", batch))
    return found


def _identity(source: str) -> str:
    if source.startswith(HUB):
        return source
    files = sorted(path for path in Path(source).resolve().iterdir() if path.is_file())
    return str([(str(f), f.stat().st_size, f.stat().st_mtime_ns) for f in files])
