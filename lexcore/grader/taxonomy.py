"""WordNet and the user's constraint files as one graph of senses."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lexcore.entailment.entries import entry
from lexcore.entailment.pair_lists import read_pair_list
from lexcore.models.inputs import RELATIONS, ConstraintFile
from lexcore.wordnet.graph import (
    ANTONYM,
    HOLONYMS,
    HYPERNYMS,
    HYPONYMS,
    MERONYMS,
    load_wordnet,
    steps_up,
)

# A synset of WordNet, or a word of the user's files in `entry` form.
Node = int | str
Weights = dict[Node, float]
Links = Mapping[str, Mapping[str, Sequence[str]]]

POINTERS = {
    "entailment": HYPERNYMS,
    "narrower": HYPONYMS,
    "wholes": HOLONYMS,
    "parts": MERONYMS,
    "antonyms": (ANTONYM,),
}


class Surroundings(NamedTuple):
    senses: set[Node]
    above: set[Node]
    beside: set[Node]


def read_links(files: Sequence[ConstraintFile]) -> Links:
    """For each relation, the words that each word leads to."""
    links: dict[str, dict[str, dict[str, None]]] = {name: {} for name in (*RELATIONS, "narrower")}
    for relation, language, path in files:
        inverse = "narrower" if relation == "entailment" else relation
        for pair in read_pair_list(path, [language]):
            first, second = (entry(language, word) for word in pair.key())
            if first != second:
                links[relation].setdefault(first, {})[second] = None
                links[inverse].setdefault(second, {})[first] = None
    return {name: {word: list(to) for word, to in of.items()} for name, of in links.items()}


def normalised(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {node: weight / total for node, weight in weights.items()}


class Taxonomy:
    def __init__(self, links: Links, *, wordnet: bool) -> None:
        self.links = links
        self.wordnet = load_wordnet() if wordnet else None
        self.own_words = {word for of_relation in links.values() for word in of_relation}
        self.senses = cache(self._senses)
        self.uses = cache(self._uses)
        self.surroundings = cache(self._surroundings)

    def related(self, node: Node, relation: str) -> Sequence[Node]:
        if isinstance(node, str):
            return self.links.get(relation, {}).get(node, ())
        return self.wordnet.related(node, *POINTERS[relation]) if self.wordnet else ()

    def ancestors(self, node: Node) -> Mapping[Node, int]:
        return steps_up(node, lambda low: self.related(low, "entailment"))

    def _senses(self, language: str, word: str, pos: str) -> Weights:
        """How likely each sense is. A word of the user's files may also mean its synonyms."""
        weights: Weights = {}
        if self.wordnet and language == "en":
            senses = self.wordnet.senses(word, pos)
            weights = normalised({s.synset: (s.uses + 1) / (s.rank + 1) ** 0.5 for s in senses})
        if (own := entry(language, word)) in self.own_words:
            synonyms = self.related(own, "synonyms")
            weights |= {synonym: 0.5 / len(synonyms) for synonym in synonyms} | {own: 1.0}
        return normalised(weights)

    def _uses(self, word: str, pos: str) -> int:
        """How often the English word was tagged in WordNet's corpora."""
        return sum(sense.uses for sense in self.wordnet.senses(word, pos)) if self.wordnet else 0

    def _surroundings(self, language: str, word: str, pos: str) -> Surroundings:
        senses = self.senses(language, word, pos)
        near = ("entailment", "wholes", "parts", "antonyms")
        return Surroundings(
            set(senses),
            {above for sense in senses for above in self.ancestors(sense)},
            {node for sense in senses for link in near for node in self.related(sense, link)},
        )
