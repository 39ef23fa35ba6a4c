"""Turning WordNet's database files into flat arrays."""

import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lexcore.words import word_key

_ADJECTIVE_POSITION = re.compile(r"\((a|p|ip)\)$")
_SENSE_KEY_POS = dict(zip("12345", "nvara", strict=True))


def parse_database(tarball: Path) -> dict[str, np.ndarray]:
    """The tables that `WordNet` is built from. Columns of text are lines of UTF-8."""
    with tarfile.open(tarball) as archive:
        files = {
            Path(member.name).name: stream.read().decode()
            for member in archive
            if (stream := archive.extractfile(member))
        }
    records = [
        line.partition(" | ")
        for part in ("noun", "verb", "adj", "adv")
        for line in files[f"data.{part}"].splitlines()
        if not line.startswith(" ")
    ]
    heads = [head.split() for head, _, _ in records]
    ids = [synset_id(head[0], head[2]) for head in heads]
    numbers = {name: number for number, name in enumerate(ids)}
    pointers = [(n, *pointer) for n, head in enumerate(heads) for pointer in _pointers(head)]
    senses = sorted(_senses(files["index.sense"]))
    return {
        "ids": _text(ids),
        "lemmas": _text(["\t".join(_lemmas(head)) for head in heads]),
        "glosses": _text([gloss.strip() for _, _, gloss in records]),
        "pointer_symbols": np.array([symbol for _, symbol, _ in pointers], "U2"),
        "pointers": np.array([(n, numbers[to]) for n, _, to in pointers], np.int32),
        "sense_words": _text([sense[0] for sense in senses]),
        "senses": np.array([(numbers[to], rank, n) for _, _, rank, to, n in senses], np.int32),
    }


def synset_id(offset: str, pos: str) -> str:
    """Such as `02084071-n`. Satellite adjectives count as adjectives."""
    return f"{offset}-{'a' if pos == 's' else pos}"


def _lemmas(head: list[str]) -> list[str]:
    names = head[4 : 4 + 2 * int(head[3], 16) : 2]
    return [word_key(_ADJECTIVE_POSITION.sub("", name)) for name in names]


def _pointers(head: list[str]) -> Iterator[tuple[str, str]]:
    count_at = 4 + 2 * int(head[3], 16)
    for at in range(count_at + 1, count_at + 1 + 4 * int(head[count_at]), 4):
        yield head[at], synset_id(head[at + 1], head[at + 2])


def _senses(index: str) -> Iterator[tuple[str, str, int, str, int]]:
    for line in index.splitlines():
        key, offset, number, count = line.split()
        lemma, _, detail = key.partition("%")
        pos = _SENSE_KEY_POS[detail[0]]
        yield word_key(lemma), pos, int(number) - 1, synset_id(offset, pos), int(count)


def _text(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)
