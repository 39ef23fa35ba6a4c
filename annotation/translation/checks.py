"""Doubts about a translation. None stops it from being saved, and a person can dismiss them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from django.utils.translation import gettext_lazy as _

from annotation.models import Edition
from annotation.settling import UNTRANSLATABLE
from lexcore.words import WordPair

CHECKS = {
    "same-word": _("Both words are the same, though the source words differ."),
    "repeat": _("Another source pair has this same translation."),
    "apostrophe": _("An apostrophe may stand for an accent, as in citta' for città."),
    "mixed-scripts": _("A word mixes letters of different scripts."),
}

_APOSTROPHE_FOR_ACCENT = re.compile(r"[aeiou]['’´`](?!\w)|[aeiou][´`]|[´`][aeiou]")
# Their letters look alike. Chinese, Japanese and Korean mix scripts as a matter of course.
_CONFUSABLE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK", "ARMENIAN", "ARABIC", "HEBREW"}


class Checker:
    """Checks translations against those that it has been shown."""

    def __init__(self, edition: Edition, known: Iterable[tuple[WordPair, WordPair]] = ()) -> None:
        self.symmetric = edition.study.symmetric
        self.sources: defaultdict[WordPair, set[WordPair]] = defaultdict(set)
        for source, words in known:
            self.add(source, words)

    def add(self, source: WordPair, words: WordPair) -> None:
        self.sources[self._identity(words)].add(self._identity(source))

    def failed(self, source: WordPair, words: WordPair) -> list[str]:
        if words == UNTRANSLATABLE:
            return []
        source, words = self._identity(source), self._identity(words)
        results = {
            "same-word": words.word1 == words.word2 and source.word1 != source.word2,
            "repeat": any(other != source for other in self.sources.get(words, ())),
            "apostrophe": any(map(_APOSTROPHE_FOR_ACCENT.search, words)),
            "mixed-scripts": any(map(_mixes_scripts, words)),
        }
        return [name for name, failed in results.items() if failed]

    def _identity(self, words: WordPair) -> WordPair:
        return WordPair(*sorted(words.key())) if self.symmetric else words.key()


def describe(checks: Iterable[str]) -> list[str]:
    return [str(CHECKS[name]) for name in checks]


def _mixes_scripts(term: str) -> bool:
    # Parts are looked at one by one, since β-carotene and IT-компания are right.
    return not term.isascii() and any(
        len(set(map(_script, part)) & _CONFUSABLE_SCRIPTS) > 1 for part in re.split("[ -]", term)
    )


@cache
def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""
