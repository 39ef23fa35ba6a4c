"""A space's sorted words, as the text that is stored. As strings they take six times the memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from mmap import mmap

PIECE_BYTES = 512


def entry(language: str, word: str) -> str:
    """`word` is in `word_key` form."""
    return f"{language}\t{word}"


class Entries:
    """One entry a line. The start, first row and first line of each piece are kept at hand."""

    def __init__(self, text: bytes | mmap) -> None:
        self.text = text
        self._starts, self._rows, self._firsts = [0], [0], []
        while (start := self._starts[-1]) < len(text):
            piece = text[start : text.find(b"\n", start + PIECE_BYTES) + 1 or len(text)]
            self._starts.append(start + len(piece))
            self._rows.append(self._rows[-1] + piece.count(b"\n"))
            self._firsts.append(piece.partition(b"\n")[0].rstrip(b"\r"))

    def __len__(self) -> int:
        return self._rows[-1]

    def __iter__(self) -> Iterator[str]:
        return self.between(0, len(self))

    def between(self, first: int, end: int) -> Iterator[str]:
        piece = bisect_right(self._rows, first) - 1
        lines = (line for n in range(piece, len(self._firsts)) for line in self._lines(n))
        return map(bytes.decode, islice(lines, first - self._rows[piece], end - self._rows[piece]))

    def place(self, name: str) -> tuple[int, bool]:
        """The row that the entry has or would have, and whether it is there."""
        wanted = name.encode()
        piece = max(bisect_right(self._firsts, wanted) - 1, 0)
        lines = self._lines(piece)
        at = bisect_left(lines, wanted)
        return self._rows[piece] + at, lines[at : at + 1] == [wanted]

    def _lines(self, piece: int) -> list[bytes]:
        return self.text[self._starts[piece] : self._starts[piece + 1]].splitlines()
