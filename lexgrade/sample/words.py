"""The sample's words: a small taxonomy, each word's translations, and the scored pairs."""

import csv
from functools import cache
from pathlib import Path

from annotation.models import SourcePair
from lexcore.words import WordPair

LANGUAGES = ("de", "it")


def _rows(name: str) -> list[dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@cache
def _entries() -> dict[str, dict[str, str]]:
    return {row["word"]: row for row in _rows("words.tsv")}


def source_pairs() -> list[SourcePair]:
    return [SourcePair(score=float(row.pop("score")), **row) for row in _rows("pairs.tsv")]


def translations(word: str, language: str) -> list[str]:
    """The usual translation first."""
    return _entries()[word][language].split("|")


def dictionary(language: str) -> list[WordPair]:
    return [WordPair(word, each) for word in _entries() for each in translations(word, language)]


def taxonomy() -> list[WordPair]:
    """Each word with everything that it is a kind of, directly or not."""

    def above(word: str) -> set[str]:
        parents = _entries()[word]["is_a"].split()
        return set(parents).union(*map(above, parents))

    return [WordPair(word, kind) for word in _entries() for kind in sorted(above(word))]
