"""The dictionary and gold lists of the morpheme experiments: a folder's, or the catalogue's."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lexcore.catalogue import fetch
from lexcore.errors import InputError
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import item_key
from lexcore.morphemes.public import LANGUAGES, linked_roots, published_terms
from lexcore.progress import Progress
from lexcore.tables import read_word_pairs
from lexcore.words import WordPair

_DICTIONARY = "dictionary-en-fr.tsv"
_ORIGINS = {
    "morphemes": "Gold morphemes: TermSuite's roots that the splitter finds in both corpora.",
    "terms": "Gold terms: the published lists' single words that both corpora have.",
}
_CAUTION = "The paper's lists and dictionary are not public, so its figures are not comparable."


class GoldList(NamedTuple):
    task: str
    name: str
    pairs: list[WordPair]

    def reversed(self) -> GoldList:
        return self._replace(pairs=[WordPair(target, source) for source, target in self.pairs])


def usual_folder() -> Path | None:
    """`morphemes`, beside the mirror."""
    mirror = os.environ.get("LEXGRADE_MIRROR")
    folder = Path(mirror).absolute().parent / "morphemes" if mirror else None
    return folder if folder and folder.is_dir() else None


class Lists:
    def __init__(self, folder: Path | None, dictionary: Path | None) -> None:
        if folder and not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder.")
        self._folder = folder
        self._dictionary = dictionary or next(self.find(_DICTIONARY), None)
        self._from_catalogue: set[str] = set()

    def find(self, pattern: str) -> Iterator[Path]:
        return iter(sorted(self._folder.glob(pattern)) if self._folder else ())

    def dictionary(self, progress: Progress) -> list[WordPair]:
        path = self._dictionary or fetch("muse-fr", progress)[0]
        return read_word_pairs(path, languages=LANGUAGES)

    def gold(self, task: str, corpus: str, direction: Direction) -> list[GoldList]:
        given = [
            GoldList(task, path.stem, read_word_pairs(path, languages=LANGUAGES))
            for path in self.find(f"{task}-{corpus}*.tsv")
        ]
        if given:
            return given
        self._from_catalogue.add(task)
        source, target = direction.source, direction.target
        if task == "morphemes":
            pairs = [
                (ours, theirs)
                for ours, theirs in linked_roots()
                if item_key(ours) in source.sure_morphemes
                and item_key(theirs) in target.sure_morphemes
            ]
        else:
            pairs = [
                (ours, theirs)
                for ours, theirs in published_terms(corpus)
                if None not in (source.corpus.find(ours), target.corpus.find(theirs))
            ]
        return [GoldList(task, f"{task}-{corpus}", [WordPair(*pair) for pair in pairs])]

    @property
    def note(self) -> str:
        dictionary = self._dictionary.name if self._dictionary else "MUSE"
        origins = [_ORIGINS[task] for task in sorted(self._from_catalogue)]
        return "\n".join([f"Dictionary: {dictionary}, less the test items.", *origins, _CAUTION])
