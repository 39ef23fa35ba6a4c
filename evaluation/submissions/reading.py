"""The rows of a submitted file."""

from collections.abc import Sequence

from django.core.files.uploadedfile import UploadedFile

from annotation.files.imports.preview import watched_table
from annotation.models import Study
from evaluation.scoring.gold import Gold
from lexcore.errors import InputError
from lexcore.tables import PairRow, ReadOptions, Upload
from lexcore.tables.limits import check_limit
from lexcore.tables.pairs import parse_predictions
from lexcore.tables.sources import ENCODINGS, SAVE_AS_UNICODE, UNICODE
from lexcore.words import word_key

MAX_BYTES = 40 * 2**20
MAX_ROWS = 500_000


def read_submission(study: Study, file: UploadedFile, language: str) -> tuple[list[PairRow], str]:
    """Also gives the encoding that it was read in, if it is text."""
    name = str(file.name)
    check_limit(name, file.size or 0, MAX_BYTES, "bytes")
    released = set(study.datasets.values_list("lang1", flat=True))
    options = ReadOptions(languages=[language] if language else list(released))
    table = watched_table(Upload(name, file.read()), options, MAX_ROWS)
    rows = parse_predictions(table, language or (released.pop() if len(released) == 1 else ""))
    if bare := next((row for row in rows if not (row.pair.lang1 and row.pair.lang2)), None):
        raise InputError(
            f"{name}, line {bare.line}: the pair has no language. "
            "Add the columns lang1 and lang2, or say which language the file is in."
        )
    return rows, table.encoding


def check_encoding(name: str, encoding: str, rows: list[PairRow], golds: Sequence[Gold]) -> None:
    """A misread word would count as unknown. A letter is right if a released word bears it out."""
    if not encoding or encoding in UNICODE:
        return
    known = {word_key(word) for gold in golds for pair in gold.pairs for word in pair[0:3:2]}
    words = {word: row.line for row in rows for word in row.pair[0:3:2] if not word.isascii()}
    letters = set("".join(word for word in words if word_key(word) in known))
    for word, line in words.items():
        if not all(letter.isascii() or letter in letters for letter in word):
            raise InputError(
                f"{name}, line {line}: the study has no word “{word}”. The file was read as "
                f"{ENCODINGS.get(encoding, encoding)}, which may be wrong. {SAVE_AS_UNICODE}"
            )
