"""A stored alignment, read without SciPy and in little memory, so that pages can use it.

The folder holds two files for each language, named after it, which describe the direction
that starts from it: `en.morphemes.json` and `en.words.json`. `storing` writes them.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from lexcore.errors import InputError
from lexcore.morphemes.composition import Composition, Parts, Weighted, compose, translate_parts
from lexcore.morphemes.disk_map import DiskMap
from lexcore.morphemes.keys import Split, is_bound, item_key, term_key
from lexcore.morphemes.splitting import Splitter

FORMAT = 1
INFO_FILE = "aligner.json"
_MORPHEME_CHOICES = 5

Verdicts = Mapping[tuple[str, str], bool]
"""Whether people accepted or rejected a source morpheme's translation."""


class Translation(TypedDict):
    """The evidence is pairs that the dictionary links, and target words in both contexts."""

    text: str
    score: float
    words: list[list[str]]
    lexemes: list[list[str]]
    contexts: list[str]


class Entry(TypedDict):
    words: list[tuple[str, int]]  # The commonest that have the morpheme, with their counts.
    word_count: int
    is_sure: bool  # False if words merely begin or end with it.
    translations: list[Translation]


class Lexicon:
    """One direction of a stored alignment. Each table is read when first needed."""

    def __init__(self, folder: Path, source: str) -> None:
        self.folder, self.source = folder, source
        self.target = next(tag for tag in stored_languages(folder) if tag != source)
        self._tables: dict[str, DiskMap] = {}

    @cached_property
    def morphemes(self) -> Mapping[str, Entry]:
        return DiskMap(self._read("morphemes"))

    @property
    def splits(self) -> Mapping[str, tuple[str, int, list[list[str]]]]:
        """By `term_key`, each corpus word with its count and splits, the commonest first."""
        return self._words("words")

    @property
    def terms(self) -> Mapping[str, list[tuple[str, float]]]:
        """By `term_key`, the ranked translations of corpus words that the dictionary lacks."""
        return self._words("terms")

    @cached_property
    def affixes(self) -> frozenset[str]:
        return frozenset(self._words("affixes").values())

    def attested(self, words: Sequence[str]) -> list[str]:
        """Those that the target corpus has."""
        return [word for word in words if term_key(word) in self._words("targets")]

    def listed(self, word: str) -> list[str]:
        """The word's translations in the dictionary, the commonest in the corpus first."""
        entry = self._words("dictionary").get(item_key(word))
        return entry.split("\t") if entry else []

    def split(self, word: str) -> list[Split]:
        if stored := self.splits.get(term_key(word)):
            return [Split(*split) for split in stored[2]]
        return self._splitter.split(item_key(word))

    def choices(self, morpheme: str, verdicts: Verdicts) -> Weighted:
        """Its leading translations: accepted ones first, and none that was rejected."""
        accepted = {text: 1.0 for (own, text), yes in verdicts.items() if yes and own == morpheme}
        found = self.morphemes[morpheme]["translations"] if morpheme in self.morphemes else []
        open_ = [row for row in found if (morpheme, row["text"]) not in verdicts]
        ranked = [(row["text"], row["score"] / found[0]["score"] / 2) for row in open_]
        return [*accepted.items(), *ranked[:_MORPHEME_CHOICES]]

    def compose(
        self,
        word: str,
        verdicts: Verdicts,
        lexemes: Callable[[str], Sequence[str]] | None = None,
        find_word: Callable[[str], str | None] | None = None,
    ) -> list[Composition]:
        """Compositions that are target words. By default both come from the stored inputs."""
        translate = self._translator(verdicts, lexemes or self.listed)
        targets, own = self._words("targets"), {term_key(w): w for w in self.listed(word)}
        find_word = find_word or (lambda key: targets.get(key) or own.get(key))
        return compose(self._analyses(word), translate, find_word)

    def coin(self, word: str, verdicts: Verdicts) -> Composition | None:
        """The likeliest composition, whether or not anyone has used it."""
        guesses = translate_parts(self._analyses(word), self._translator(verdicts, self.listed))
        return max(guesses, key=lambda guess: guess.score, default=None)

    def _analyses(self, word: str) -> list[Parts]:
        return list(dict.fromkeys(split.parts for split in self.split(word)))

    def _translator(
        self, verdicts: Verdicts, lexemes: Callable[[str], Sequence[str]]
    ) -> Callable[[str], Weighted]:
        def translate(part: str) -> Weighted:
            if is_bound(part):
                return self.choices(part, verdicts)
            return [(word, 1.0) for word in lexemes(part)]

        return translate

    @cached_property
    def _splitter(self) -> Splitter:
        known, listed = self.splits, self._words("dictionary")
        return Splitter(self.affixes, lambda w: w in listed or w in known)

    def _words(self, table: str) -> DiskMap:
        if table not in self._tables:
            self._tables[table] = DiskMap(self._read("words"), f"$.{table}")
        return self._tables[table]

    def _read(self, part: str) -> bytes:
        return (self.folder / f"{self.source}.{part}.json").read_bytes()


def stored_languages(folder: Path) -> list[str]:
    try:
        info = json.loads((folder / INFO_FILE).read_bytes())
    except FileNotFoundError, NotADirectoryError, ValueError:
        raise InputError(f"{folder} is not the folder of an aligner.") from None
    if info["format"] > FORMAT:
        raise InputError(f"The aligner in {folder} comes from a newer LexGrade. Upgrade to use it.")
    return info["languages"]
