"""Texts and CoNLL-U files, in a folder, a zip or one file, as lists of tokens."""

import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePath
from typing import NamedTuple

import regex

from lexcore.errors import InputError
from lexcore.morphemes.keys import base_language
from lexcore.progress import Progress, silent
from lexcore.tables import Upload, certain_text

MAX_CORPUS_BYTES = 200 * 2**20
MAX_CORPUS_FILES = 200_000

Token = str | tuple[str, str, str]
"""A form as written, or from a tagged file its form, lemma and universal part of speech."""

# Digits belong to a short name such as BRCA1. After a longer word they are a footnote's mark.
_PART = r"\p{L}(?:[\p{L}\p{M}]{4,59}|[\p{L}\p{M}\p{N}]{0,59})"
_WORD = regex.compile(f"{_PART}(?:-{_PART}){{0,3}}")
_TYPOGRAPHY = {"‐": "-", "\xad": "", "\u200b": ""}
_CONLLU_START = re.compile(r"(?:\s*#.*\n)*\s*1(?:-\d+)?(?:\t[^\t\n]*){9}\r?\n")
_PIECE = re.compile(r"(?s).{1,2000000}\S{0,200}")  # Bounds the tokens held at once.
_SYSTEM_FILES = {"__MACOSX", "Thumbs.db", "desktop.ini"}


class _File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


def read_documents(
    location: Path, language: str, progress: Progress = silent, stage: str = "Reading"
) -> Iterator[list[Token]]:
    # A word list in English may be saved anywhere. English prose is in the Western code page.
    written_as = "fr" if base_language(language) == "en" else language
    with ExitStack() as archives:
        files = _files_within_limits(location, archives)
        for done, file in enumerate(files):
            progress(stage, done, len(files))
            if file.size:
                text = certain_text(Upload(file.name, file.read()), written_as)
                yield from _tokenise(file.name, text)


def describe_corpus(location: Path) -> str:
    """Checks the limits, and reads no text."""
    with ExitStack() as archives:
        sizes = [file.size for file in _files_within_limits(location, archives)]
    return f"{len(sizes):,} file{'s' * (len(sizes) != 1)}, {sum(sizes) / 2**20:.1f} MB of text"


def _files_within_limits(location: Path, archives: ExitStack) -> list[_File]:
    files = list(_find_files(location, archives))
    if len(files) > MAX_CORPUS_FILES or sum(file.size for file in files) > MAX_CORPUS_BYTES:
        raise InputError(
            f"{location.name}: a corpus may hold {MAX_CORPUS_BYTES // 2**20} MB of text "
            f"in {MAX_CORPUS_FILES:,} files at most."
        )
    return files


def _find_files(location: Path, archives: ExitStack) -> Iterator[_File]:
    if not location.exists():
        raise InputError(f"{location}: there is no such folder or file.")
    inside = (path for path in location.rglob("*") if _is_wanted(path.relative_to(location)))
    for path in sorted(filter(Path.is_file, inside)) if location.is_dir() else [location]:
        if path.suffix.lower() == ".zip":
            yield from _zipped_files(path, archives)
        else:
            name = path.relative_to(location.parent).as_posix()
            yield _File(name, path.stat().st_size, path.read_bytes)


def _zipped_files(path: Path, archives: ExitStack) -> Iterator[_File]:
    def unpack(entry: zipfile.ZipInfo) -> bytes:
        try:
            return archive.read(entry)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            cause = "It is damaged, or needs a password."
            raise InputError(f"{path.name}: {entry.filename} cannot be read. {cause}") from error

    try:
        archive = archives.enter_context(zipfile.ZipFile(path))
    except zipfile.BadZipFile as error:
        raise InputError(f"{path.name}: this is not a zip file, or it is damaged.") from error
    for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
        if not entry.is_dir() and _is_wanted(PurePath(entry.filename)):
            yield _File(f"{path.name}/{entry.filename}", entry.file_size, partial(unpack, entry))


def _is_wanted(path: PurePath) -> bool:
    return not any(part.startswith(".") or part in _SYSTEM_FILES for part in path.parts)


def _tokenise(name: str, text: str) -> Iterator[list[Token]]:
    text = unicodedata.normalize("NFKC", text)
    for mark, plain in _TYPOGRAPHY.items():
        text = text.replace(mark, plain)
    if name.lower().endswith(".conllu") or _CONLLU_START.match(text):
        yield list(_tagged_tokens(name, text))
    else:
        for piece in _PIECE.finditer(text):
            yield _WORD.findall(piece[0])


def _tagged_tokens(name: str, text: str) -> Iterator[Token]:
    shared: dict[Token, Token] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.startswith("#"):
            continue
        cells = line.split("\t")
        if len(cells) != 10:
            raise InputError(f"{name}, line {number}: CoNLL-U has 10 columns, not {len(cells)}.")
        # Ranges and decimals number contractions and empty nodes, whose words have rows too.
        if cells[0].isdigit() and cells[1][:1].isalpha():
            lemma, tag = ("" if cell == "_" else cell for cell in cells[2:4])
            token = (cells[1], lemma.lower(), tag)
            yield shared.setdefault(token, token)
