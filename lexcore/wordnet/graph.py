"""WordNet in memory. A synset is a number, and words are in `word_key` form."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from lexcore.atomic import staged
from lexcore.catalogue import fetch
from lexcore.home import cache_folder
from lexcore.wordnet.database import parse_database
from lexcore.words import word_key

# Pointer symbols, as in WordNet's files. The second of each pair is for instances.
HYPERNYMS = ("@", "@i")
HYPONYMS = ("~", "~i")
ANTONYM = "!"
# To the whole of a part, member or substance, and back.
HOLONYMS = ("#p", "#m", "#s")
MERONYMS = ("%p", "%m", "%s")


class Sense(NamedTuple):
    synset: int
    rank: int  # 0 for the word's most frequent sense in that part of speech.
    uses: int  # How often the sense was tagged in WordNet's corpora.


class WordNet:
    def __init__(self, tables: Mapping[str, np.ndarray]) -> None:
        self._tables = tables
        self._links: dict[tuple[str, ...], dict[int, list[int]]] = {}
        self._ancestors: dict[int, dict[int, int]] = {}
        self.ids = self._lines("ids")
        # One row a sense, sorted by word: the word, and the fields of `Sense`.
        self.sense_words = self._lines("sense_words")
        self.sense_table = tables["senses"]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The synset of an id such as `02084071-n`."""
        return {name: number for number, name in enumerate(self.ids)}

    @cached_property
    def lemmas(self) -> list[list[str]]:
        return [line.split("\t") for line in self._lines("lemmas")]

    @cached_property
    def glosses(self) -> list[str]:
        return self._lines("glosses")

    def pos(self, synset: int) -> str:
        """One of n, v, a and r."""
        return self.ids[synset][-1]

    def senses(self, word: str, pos: str = "") -> list[Sense]:
        """The word's senses, by part of speech and then most frequent first."""
        key = word_key(word)
        rows = slice(bisect_left(self.sense_words, key), bisect_right(self.sense_words, key))
        senses = map(Sense._make, self.sense_table[rows].tolist())
        return [sense for sense in senses if pos.lower() in ("", self.pos(sense.synset))]

    def pointers(self, *symbols: str) -> np.ndarray:
        """Rows of source synset and target synset."""
        return self._tables["pointers"][np.isin(self._tables["pointer_symbols"], symbols)]

    def related(self, synset: int, *symbols: str) -> list[int]:
        """The synsets that pointers with these symbols lead to."""
        if symbols not in self._links:
            links: dict[int, list[int]] = {}
            for source, target in self.pointers(*symbols).tolist():
                links.setdefault(source, []).append(target)
            self._links[symbols] = links
        return self._links[symbols].get(synset, [])

    def ancestors(self, synset: int) -> dict[int, int]:
        """Every direct and indirect hypernym, with the fewest steps up to it."""
        if synset not in self._ancestors:
            self._ancestors[synset] = steps_up(synset, lambda low: self.related(low, *HYPERNYMS))
        return self._ancestors[synset]

    def _lines(self, table: str) -> list[str]:
        return self._tables[table].tobytes().decode().split("\n")


def steps_up[Node](node: Node, parents: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    """Everything above the node, with the fewest steps up to it."""
    steps: dict[Node, int] = {}
    level, height = [node], 0
    while level:
        height += 1
        above = dict.fromkeys(up for low in level for up in parents(low))
        level = [up for up in above if up not in steps and up != node]
        steps.update(dict.fromkeys(level, height))
    return steps


@cache
def load_wordnet() -> WordNet:
    """WordNet from the catalogue. Only the first load on an installation parses it."""
    parsed = cache_folder("wordnet") / "wordnet-3.0-v2.npz"
    if not parsed.exists():
        tables = parse_database(fetch("wordnet")[0])
        with staged(parsed) as draft:
            np.savez(draft, allow_pickle=False, **tables)
    with np.load(parsed) as stored:
        return WordNet(dict(stored))
