"""Words and pairs, and when two spellings count as the same word."""

import unicodedata
from typing import NamedTuple

MAX_WORD_LENGTH = 200


def clean(word: str) -> str:
    """The form in which a word is stored: composed accents and single spaces."""
    return " ".join(unicodedata.normalize("NFC", word).split())


def word_key(word: str) -> str:
    """Equal for spellings that differ only in case, spacing or Unicode form.

    Published files write a space as `_`. Case folding would merge German Maße and Masse.
    """
    return clean(word.replace("_", " ")).lower()


class WordPair(NamedTuple):
    word1: str
    word2: str

    def cleaned(self) -> "WordPair":
        return WordPair(clean(self.word1), clean(self.word2))

    def key(self) -> "WordPair":
        return WordPair(word_key(self.word1), word_key(self.word2))


class Pair(NamedTuple):
    """What a model is asked: to what degree is word1 a type of word2?

    Languages are BCP 47 tags. `pos` is "N", "V", another upper-case tag, or "" when unknown.
    """

    word1: str
    lang1: str
    word2: str
    lang2: str
    pos: str = ""
