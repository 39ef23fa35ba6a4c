"""Vector files as a stream of rows: word2vec text and binary, fastText `.vec` and GloVe."""

import bz2
import gzip
import lzma
import re
import zipfile
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterator
from io import BufferedReader
from typing import Any, NamedTuple

import numpy as np

from lexcore.errors import InputError

MAX_DIMENSIONS = 4096
MAX_LINE_BYTES = 1 << 18
BUFFER_BYTES = 1 << 20

_FASTTEXT_MODEL = (793712314).to_bytes(4, "little")
_HEADER = re.compile(rb"\s*(\d{1,12})\s+(\d{1,12})\s*")
_NUMBER = re.compile(rb"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|nan|inf)", re.IGNORECASE)
_TEXT_ROW = re.compile(rb"[^\n]*?([ \t]+[-+.\deE]+){2,}\s*\n")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")

# Its place in the file, its word, and its numbers as the file spells them.
Row = tuple[int, bytes, bytes]


class Layout(NamedTuple):
    dimensions: int
    declared_rows: int | None
    rows: Iterator[Row]
    parse: Callable[[list[Row], int], np.ndarray]
    place: str  # What a row's number counts.


def read_layout(file: BufferedReader) -> Layout:
    stream = _unpacked(file)
    if stream.peek(4).startswith(_FASTTEXT_MODEL):
        raise InputError("this is a fastText model. Give its .vec file.")
    if stream.peek(2).startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise InputError("this is UTF-16 text. Save it as UTF-8.")
    if stream.peek(3).startswith(BOM_UTF8):
        stream.read(3)
    start = stream.peek(MAX_LINE_BYTES)
    first_line = start.lstrip().partition(b"\n")[0]
    if b"\r" in first_line.rstrip() and not _CONTROL.search(first_line):
        raise InputError("its lines end in CR alone. Save it with LF or CRLF line ends.")
    if header := _HEADER.fullmatch(first_line):
        declared, dimensions = int(header[1]), int(header[2])
        skipped = stream.read(start.index(first_line) + len(first_line) + 1)
    else:
        declared, dimensions, skipped = None, _trailing_numbers(first_line), b""
    if not 0 < dimensions <= MAX_DIMENSIONS:
        raise InputError(f"line 1 must have a word and then 1 to {MAX_DIMENSIONS:,} numbers.")
    if header and _is_binary(stream.peek(MAX_LINE_BYTES)):
        return Layout(dimensions, declared, _binary_rows(stream, dimensions), _unpack, "vector")
    rows = _text_rows(stream, dimensions, skipped.count(b"\n"))
    return Layout(dimensions, declared, rows, _parse_text, "line")


def _unpacked(file: BufferedReader) -> BufferedReader:
    openers: dict[bytes, Callable[[Any], Any]] = {
        b"\x1f\x8b": gzip.open,
        b"BZh": bz2.open,
        b"\xfd7zXZ": lzma.open,
        b"PK\x03\x04": _only_member,
    }
    for magic, opener in openers.items():
        if file.peek(len(magic)).startswith(magic):
            return BufferedReader(opener(file), BUFFER_BYTES)
    return file


def _only_member(file: BufferedReader) -> Any:
    archive = zipfile.ZipFile(file)
    names = [name for name in archive.namelist() if not re.search(r"^__MACOSX/|/$", name)]
    if len(names) != 1:
        raise InputError(f"the archive holds {len(names)} files. Unpack the one you want.")
    return archive.open(names[0])


def _trailing_numbers(line: bytes) -> int:
    fields = line.split()[:0:-1]
    return next((n for n, field in enumerate(fields) if not _NUMBER.fullmatch(field)), len(fields))


def _is_binary(start: bytes) -> bool:
    return not _TEXT_ROW.match(start) and bool(_CONTROL.search(start))


def _text_rows(stream: BufferedReader, dimensions: int, number: int) -> Iterator[Row]:
    blank_bytes = 0
    while line := stream.readline(MAX_LINE_BYTES):
        number += 1
        blank_bytes = blank_bytes + len(line) if line.isspace() else 0
        if max(len(line), blank_bytes) >= MAX_LINE_BYTES:
            raise InputError(
                f"line {number} is longer than {MAX_LINE_BYTES:,} bytes, blank lines included."
            )
        word, _, values = line.rstrip().partition(b" ")
        if values.count(b" ") + 1 == dimensions and values and b"\t" not in line:
            yield number, word, values
        elif not blank_bytes:
            yield _irregular_row(line, dimensions, number)


def _irregular_row(line: bytes, dimensions: int, number: int) -> Row:
    """A row with tabs, runs of spaces, or spaces inside its word."""
    fields = line.split()
    words, values = fields[:-dimensions], fields[-dimensions:]
    word_is_blank = len(values) == dimensions and line[:1].isspace()
    surplus = len(words) > 1 and b"." in words[-1] and _NUMBER.fullmatch(words[-1])
    if surplus or not (words or word_is_blank):
        raise InputError(
            f"line {number} has {_trailing_numbers(line)} numbers, but the first line calls for "
            f"{dimensions}. Was a line cut short?"
        )
    return number, b" ".join(words), b" ".join(values)


def _parse_text(rows: list[Row], dimensions: int) -> np.ndarray:
    import pyarrow as pa
    import pyarrow.compute as pc

    fields = pc.split_pattern(pa.array([values for _, _, values in rows], pa.binary()), b" ")
    try:
        numbers = fields.flatten().cast(pa.float32())
    except pa.ArrowInvalid:
        if len(rows) == 1:
            raise InputError(f"line {rows[0][0]} has a gap or text among its numbers.") from None
        return np.concatenate([_parse_text([row], dimensions) for row in rows])
    return numbers.to_numpy().reshape(-1, dimensions)


def _binary_rows(stream: BufferedReader, dimensions: int) -> Iterator[Row]:
    size, buffer, at, number = 4 * dimensions, b"", 0, 0
    while True:
        space = buffer.find(b" ", at)
        if 0 <= space < len(buffer) - size:
            number += 1
            yield number, buffer[at:space].lstrip(b"\n"), buffer[space + 1 : space + 1 + size]
            at = space + 1 + size
        elif len(buffer) - at < MAX_LINE_BYTES and (more := stream.read(BUFFER_BYTES)):
            buffer, at = buffer[at:] + more, 0
        elif buffer[at:].strip():
            raise InputError(f"vector {number + 1} is cut short.")
        else:
            return


def _unpack(rows: list[Row], dimensions: int) -> np.ndarray:
    return np.frombuffer(b"".join(values for _, _, values in rows), "<f4").reshape(-1, dimensions)
