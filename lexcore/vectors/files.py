"""Reading the part of a vector file that is needed, and keeping it for the next time."""

import hashlib
import json
import lzma
import shutil
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Set
from io import BufferedReader
from itertools import islice
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np

from lexcore.atomic import staged
from lexcore.errors import InputError
from lexcore.home import cache_folder
from lexcore.progress import Progress, silent
from lexcore.vectors.formats import BUFFER_BYTES, Layout, Row, read_layout
from lexcore.words import MAX_WORD_LENGTH, word_key

MAX_UNPACKED_BYTES = 20 * 10**9
MAX_ROWS = 20_000_000
MAX_KEPT_NUMBERS = 10**9
CACHED_READINGS = 8
NUMBERS_PER_BLOCK = 100_000

_ODD = "Skipped as blank, too long or not UTF-8"
_REPEATED = "Skipped as repeats of an earlier word, case aside"
_ZERO = "Skipped as all zeros"


class WordVectors(NamedTuple):
    words: list[str]  # In `word_key` form.
    matrix: np.ndarray
    note: str = ""


def read_vector_file(
    path: Path, first: int, wanted: Set[str] = frozenset(), progress: Progress = silent
) -> WordVectors:
    """The file's `first` words, and the `wanted` ones from further down, memory-mapped."""
    stat = path.stat()
    identity = [str(path.resolve()), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, first]
    digest = hashlib.sha256(json.dumps([identity, sorted(wanted)]).encode()).hexdigest()
    entry = cache_folder("vectors") / digest[:32]
    if not entry.exists():
        _forget_oldest(entry.parent)
        with staged(entry) as draft, path.open("rb", BUFFER_BYTES) as file:
            draft.mkdir()
            try:
                _convert(cast(BufferedReader, file), draft, first, wanted, progress)
            except InputError as error:
                raise InputError(f"{path.name}: {error}") from None
            except (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
                if getattr(error, "errno", None):  # The disk's fault; gzip and bz2 give no number.
                    raise
                raise InputError(f"{path.name}: the archive is damaged or cut short.") from None
    entry.touch()
    stored = json.loads((entry / "words.json").read_bytes())
    matrix = np.memmap(entry / "matrix", np.float32, "r").reshape(len(stored["words"]), -1)
    return WordVectors(stored["words"], matrix, f"{path.name}: {stored['note']}")


def _convert(
    file: BufferedReader, folder: Path, first: int, wanted: Set[str], progress: Progress
) -> None:
    path = Path(file.name)
    if not file.peek(1):
        raise InputError("the file is empty.")
    layout = read_layout(file)
    kept: dict[str, None] = {}
    skipped: Counter[str] = Counter()
    found, size = 0, path.stat().st_size
    with (folder / "matrix").open("wb") as out:
        for block in _blocks(layout):
            progress(f"Reading {path.name}", file.tell(), size)
            keys = [_key(word) for _, word, _ in block]
            skipped[_ODD] += keys.count("")
            chosen = [n for n, key in enumerate(keys) if found + n < first or key in wanted]
            found += len(block)
            if chosen:
                matrix = _parse(layout, [block[n] for n in chosen])
                out.write(matrix[_admit([keys[n] for n in chosen], matrix, kept, skipped)].data)
            if len(kept) * layout.dimensions > MAX_KEPT_NUMBERS:
                raise InputError(f"the words to keep have over {MAX_KEPT_NUMBERS:,} numbers.")
    if not kept:
        raise InputError("the file has no usable vector.")
    note = f"{found:,} vectors of {layout.dimensions} dimensions, {len(kept):,} kept."
    if layout.declared_rows not in (None, found):
        note += f" The header says {layout.declared_rows:,}."
    note += "".join(f" {why}: {count:,}." for why, count in skipped.items() if count)
    (folder / "words.json").write_text(json.dumps({"words": list(kept), "note": note}))


def _blocks(layout: Layout) -> Iterator[list[Row]]:
    unpacked = 0
    while block := list(islice(layout.rows, min(512, NUMBERS_PER_BLOCK // layout.dimensions))):
        unpacked += sum(len(word) + len(values) for _, word, values in block)
        if unpacked > MAX_UNPACKED_BYTES or block[-1][0] > MAX_ROWS:
            raise InputError(
                f"the limits are {MAX_ROWS:,} vectors and {MAX_UNPACKED_BYTES // 10**9} GB "
                "unpacked. Cut the file with `head`."
            )
        yield block


def _key(word: bytes) -> str:
    try:
        key = word_key(word.decode())
    except UnicodeDecodeError:
        return ""
    return key if len(key) <= MAX_WORD_LENGTH else ""


def _parse(layout: Layout, rows: list[Row]) -> np.ndarray:
    matrix = layout.parse(rows, layout.dimensions)
    finite = np.isfinite(matrix).all(axis=1)
    if not finite.all():
        raise InputError(f"{layout.place} {rows[finite.argmin()][0]} has NaN or an infinity.")
    return matrix


def _admit(
    keys: list[str], matrix: np.ndarray, kept: dict[str, None], skipped: Counter[str]
) -> list[int]:
    """Add the new words to `kept`, and give their rows. Files list frequent spellings first."""
    rows = []
    for row, (key, has_direction) in enumerate(
        zip(keys, np.abs(matrix).max(axis=1) > 0, strict=True)
    ):
        if key in kept or not has_direction:
            skipped[_REPEATED if has_direction else _ZERO] += 1
        elif key:
            kept[key] = None
            rows.append(row)
    return rows


def _forget_oldest(cache: Path) -> None:
    entries = sorted(cache.glob("[!.]*"), key=lambda entry: entry.stat().st_mtime)
    for entry in entries[: 1 - CACHED_READINGS]:
        shutil.rmtree(entry, ignore_errors=True)
