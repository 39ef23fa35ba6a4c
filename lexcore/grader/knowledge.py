"""All that the grader knows of words before it sees a rating."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from lexcore.entailment.input_space import file_notes, input_model, load_languages
from lexcore.entailment.pair_lists import fetch_resources, translations
from lexcore.entailment.scoring import SpaceModel
from lexcore.grader.taxonomy import Taxonomy, read_links
from lexcore.models import Inputs
from lexcore.progress import Progress
from lexcore.vectors.loading import unit
from lexcore.wordnet import load_omw

WORDS_FROM_A_FILE = 50_000
FILE = "knowledge.json"


@dataclass(frozen=True)
class Knowledge:
    languages: list[str]  # The source language first.
    taxonomy: Taxonomy
    # By language: each word's translations into the source language.
    dictionaries: dict[str, dict[str, list[str]]]
    # The languages whose words reach WordNet through a wordnet of their own.
    wordnets: list[str]
    vectors: SpaceModel

    @property
    def source(self) -> str:
        return self.languages[0]

    def synsets(self, language: str, word: str, pos: str) -> dict[int, int]:
        """The word's synsets, with the number of its language's wordnets that list it there."""
        wordnet = self.taxonomy.wordnet
        if wordnet is None or language not in self.wordnets:
            return {}
        listed = load_omw(language).get(word, {})
        return {s: votes for s, votes in listed.items() if pos in ("", wordnet.pos(s))}

    def unit_vectors(self, words: list[tuple[str, str]]) -> np.ndarray:
        """A row of zeros for a word that has no vector."""
        return unit(np.nan_to_num(self.vectors.vectors(words)))

    def shares_space(self, language: str, other: str) -> bool:
        """Whether a cosine between the two languages means anything."""
        sources = self.vectors.sources
        return language == other or sources.get(language, "") == sources.get(other) != ""

    @cached_property
    def common_words(self) -> dict[str, None]:
        """The source words, in order, that a word missing from the dictionaries may be."""
        own = (name.split("\t") for name in self.taxonomy.own_words)
        words = {word for language, word in own if language == self.source}
        listed = {
            translation
            for dictionary in self.dictionaries.values()
            for word, found in dictionary.items()
            for translation in found
            if translation != word
        }
        if wordnet := self.taxonomy.wordnet:
            tagged = np.flatnonzero(wordnet.sense_table[:, 2]).tolist()
            words.update(wordnet.sense_words[row] for row in tagged)
            listed.intersection_update(wordnet.sense_words)
        return dict.fromkeys(sorted(words | listed))

    def save(self, folder: Path) -> None:
        self.vectors.save(folder)
        stored = {
            "languages": self.languages,
            "links": self.taxonomy.links,
            "wordnet": self.taxonomy.wordnet is not None,
            "dictionaries": self.dictionaries,
            "wordnets": self.wordnets,
        }
        (folder / FILE).write_text(json.dumps(stored))

    @classmethod
    def load(cls, folder: Path) -> Self:
        stored = json.loads((folder / FILE).read_bytes())
        taxonomy = Taxonomy(stored.pop("links"), wordnet=stored.pop("wordnet"))
        return cls(taxonomy=taxonomy, vectors=SpaceModel.load(folder), **stored)


def gather_knowledge(inputs: Inputs, progress: Progress) -> tuple[Knowledge, list[str]]:
    """With notes on the files that were read."""
    fetch_resources(inputs, progress)
    progress("Reading dictionaries", 0, 0)
    taxonomy = Taxonomy(read_links(inputs.constraints), wordnet=inputs.wordnet)
    dictionaries: dict[str, dict[str, list[str]]] = {}
    wordnets = [d.language for d in inputs.dictionaries if d.is_wordnet and inputs.wordnet]
    for dictionary in inputs.dictionaries:
        if not (dictionary.is_wordnet and inputs.wordnet):
            words = dictionaries.setdefault(dictionary.language, {})
            for source_word, word in translations(dictionary, inputs.languages[0]):
                words.setdefault(word, []).append(source_word)
    pairs = [*inputs.benchmark, *(row.pair for row in inputs.ratings)]
    vectors = load_languages(inputs.vectors, (), pairs, WORDS_FROM_A_FILE, progress)
    space = input_model(inputs.vectors, vectors)
    return Knowledge(inputs.languages, taxonomy, dictionaries, wordnets, space), file_notes(vectors)
