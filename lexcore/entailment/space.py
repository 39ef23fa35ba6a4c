"""A shared vector space: one sorted list of words of all languages, and one matrix."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexcore.vectors.files import WordVectors

BLOCK_ROWS = 2048


class Space(NamedTuple):
    entries: list[str]  # Language, tab, and the word in `word_key` form.
    matrix: np.ndarray

    @classmethod
    def join(cls, by_language: Mapping[str, WordVectors]) -> "Space":
        total = sum(len(vectors.words) for vectors in by_language.values())
        width = max(vectors.matrix.shape[1] for vectors in by_language.values())
        space = cls([], np.empty((total, width), np.float32))
        for language, (words, matrix, _) in sorted(by_language.items()):
            if words:
                order = sorted(range(len(words)), key=words.__getitem__)
                space.matrix[len(space.entries) :][: len(words)] = matrix[order]
                space.entries.extend(entry(language, words[row]) for row in order)
        return space

    @classmethod
    def load(cls, folder: Path) -> "Space":
        entries = (folder / "words.txt").read_text(encoding="utf-8").split("\n")[:-1]
        return cls(entries, np.load(folder / "vectors.npy", mmap_mode="r"))

    def save(self, folder: Path) -> None:
        (folder / "words.txt").write_text("\n".join([*self.entries, ""]), encoding="utf-8")
        np.save(folder / "vectors.npy", self.matrix)

    def row(self, language: str, word: str) -> int | None:
        wanted = entry(language, word)
        row = bisect_left(self.entries, wanted)
        return row if self.entries[row : row + 1] == [wanted] else None

    def span(self, language: str) -> slice:
        """The rows of one language."""
        first = bisect_left(self.entries, f"{language}\t")
        return slice(first, bisect_left(self.entries, f"{language}\n"))

    def part(self, language: str) -> WordVectors:
        span = self.span(language)
        return WordVectors([name.split("\t")[1] for name in self.entries[span]], self.matrix[span])

    def blocks(self, rows: slice = slice(None)) -> Iterator[np.ndarray]:
        """These rows, a few at a time. A stored matrix is read so that none stays in memory."""
        first, end, _ = rows.indices(len(self.entries))
        width = self.matrix.shape[1]
        for start in range(first, end, BLOCK_ROWS):
            count = min(BLOCK_ROWS, end - start)
            if isinstance(self.matrix, np.memmap):
                file, offset = str(self.matrix.filename), self.matrix.offset + 4 * start * width
                yield np.fromfile(file, np.float32, count * width, offset=offset).reshape(-1, width)
            else:
                yield self.matrix[start : start + count]


def entry(language: str, word: str) -> str:
    return f"{language}\t{word}"
