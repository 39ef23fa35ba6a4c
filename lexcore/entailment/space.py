"""A shared vector space: one sorted list of words of all languages, and one matrix."""

from collections.abc import Iterator, Mapping
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexcore.entailment.entries import Entries, entry
from lexcore.vectors.files import WordVectors

BLOCK_ROWS = 512


class Space(NamedTuple):
    entries: Entries
    matrix: np.ndarray

    @classmethod
    def join(cls, by_language: Mapping[str, WordVectors]) -> Space:
        total = sum(len(vectors.words) for vectors in by_language.values())
        width = max(vectors.matrix.shape[1] for vectors in by_language.values())
        joined, lines = np.empty((total, width), np.float32), list[str]()
        for language, (words, matrix, _) in sorted(by_language.items()):
            if words:
                order = sorted(range(len(words)), key=words.__getitem__)
                joined[len(lines) :][: len(words)] = matrix[order]
                lines += (f"{entry(language, words[row])}\n" for row in order)
        return cls(Entries("".join(lines).encode()), joined)

    @classmethod
    def load(cls, folder: Path) -> Space:
        with (folder / "words.txt").open("rb") as file:
            entries = Entries(mmap(file.fileno(), 0, access=ACCESS_READ))
        matrix = np.load(folder / "vectors.npy", mmap_mode="r")
        if len(entries) != len(matrix):
            raise ValueError("words.txt does not match vectors.npy")
        return cls(entries, matrix)

    def save(self, folder: Path) -> None:
        (folder / "words.txt").write_bytes(self.entries.text)
        np.save(folder / "vectors.npy", self.matrix)

    def row(self, language: str, word: str) -> int | None:
        row, is_there = self.entries.place(entry(language, word))
        return row if is_there else None

    def span(self, language: str) -> slice:
        """The rows of one language."""
        return slice(*(self.entries.place(language + mark)[0] for mark in "\t\n"))

    def words(self, rows: slice) -> Iterator[str]:
        return (name.split("\t")[1] for name in self.entries.between(rows.start, rows.stop))

    def part(self, language: str) -> WordVectors:
        span = self.span(language)
        return WordVectors(list(self.words(span)), self.matrix[span])

    def blocks(self, rows: slice = slice(None)) -> Iterator[np.ndarray]:
        """These rows, a few at a time. A stored matrix is read so that none stays in memory."""
        first, end, _ = rows.indices(len(self.entries))
        width = self.matrix.shape[1]
        for start in range(first, end, BLOCK_ROWS):
            count = min(BLOCK_ROWS, end - start)
            if isinstance(self.matrix, np.memmap):
                file, offset = str(self.matrix.filename), self.matrix.offset + 4 * start * width
                values = np.fromfile(file, np.float32, count * width, offset=offset)
                yield values.reshape(count, width)
            else:
                yield self.matrix[start : start + count]
