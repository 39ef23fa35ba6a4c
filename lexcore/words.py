"""Words and pairs, and when two spellings count as the same word."""

import re
import unicodedata
from typing import NamedTuple

MAX_WORD_LENGTH = 200
# Soft hyphens, zero-width spaces and direction marks. Joiners stay: Persian is spelled with them.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def clean(word: str) -> str:
    """The form in which a word is stored: composed accents and single spaces."""
    return " ".join(unicodedata.normalize("NFC", word).split())


def word_key(word: str) -> str:
    """Equal for spellings that differ only in case, spacing or Unicode form.

    Published files write a space as `_`. Case folding would merge German Maße and Masse.
    """
    return clean(word.replace("_", " ")).lower()


def _visible(word: str) -> str:
    return word if word.isprintable() else _INVISIBLE.sub("", word)


class WordPair(NamedTuple):
    word1: str
    word2: str

    def cleaned(self) -> WordPair:
        return WordPair(clean(_visible(self.word1)), clean(_visible(self.word2)))

    def key(self) -> WordPair:
        return WordPair(word_key(_visible(self.word1)), word_key(_visible(self.word2)))


class Pair(NamedTuple):
    """What a model is asked: to what degree is word1 a type of word2?

    Languages are BCP 47 tags. `pos` is "N", "V", another upper-case tag, or "" when unknown.
    """

    word1: str
    lang1: str
    word2: str
    lang2: str
    pos: str = ""
