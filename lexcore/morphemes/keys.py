"""How morphemes are written, and when two spellings are one word.

A hyphen marks a morpheme and its place: `xeno-` comes first in a word, `-logy` last.
"""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from anyascii import anyascii

from lexcore.words import word_key

VOWELS = frozenset("aeiouy")
_EQUIVALENTS = str.maketrans({"‐": "-", "‑": "-", "–": "-", "\xad": "", "œ": "oe"})


class Split(NamedTuple):
    """A morpheme and the rest of its word, which may itself be bound: `bio-` and `-logy`."""

    morpheme: str
    lexeme: str

    @property
    def parts(self) -> tuple[str, str]:
        """In the order of the word."""
        return (self.morpheme, self.lexeme) if is_first(self.morpheme) else self[::-1]


def base_language(tag: str) -> str:
    return tag.replace("_", "-").split("-")[0].lower()


def item_key(item: str) -> str:
    """The spelling of a morpheme or word, apart from case and typography."""
    if item.isalpha():  # Nearly always, and many times faster.
        return unicodedata.normalize("NFC", item).lower().replace("œ", "oe")
    return word_key(item).translate(_EQUIVALENTS)


def term_key(word: str) -> str:
    """Equal also for words that differ only in hyphens."""
    return item_key(word).replace("-", "")


def letters(word: str) -> str:
    """Plain Latin letters, in which spellings of different languages are compared."""
    return anyascii(word.replace("-", "")).lower()


def is_first(morpheme: str) -> bool:
    return morpheme.endswith("-")


def is_bound(part: str) -> bool:
    return part.startswith("-") or part.endswith("-")


def write_splits(splits: Iterable[Split]) -> str:
    """As people correct them: `xeno- + graft`, and a second analysis after a slash."""
    return " / ".join(dict.fromkeys(" + ".join(split.parts) for split in splits))
