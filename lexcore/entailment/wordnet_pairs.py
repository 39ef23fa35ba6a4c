"""Constraints between words, from the links between their synsets."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lexcore.wordnet import load_omw, load_wordnet
from lexcore.wordnet.graph import ANTONYM, HYPERNYMS
from lexcore.words import WordPair


class Senses(NamedTuple):
    words: list[str]
    synsets: sparse.csr_array  # A row a word, a column a synset.


@cache
def single_words(language: str) -> Senses:
    """The words without a space of a language's wordnet."""
    wordnet = load_wordnet()
    if language == "en":
        senses = list(zip(wordnet.sense_words, wordnet.sense_table[:, 0].tolist(), strict=True))
    else:
        senses = [(word, s) for word, synsets in load_omw(language).items() for s in synsets]
    numbers: dict[str, int] = {}
    cells = [(numbers.setdefault(w, len(numbers)), s) for w, s in senses if " " not in w]
    return Senses(list(numbers), incidence(np.array(cells), (len(numbers), len(wordnet.ids))))


@cache
def wordnet_pairs(language: str) -> dict[str, np.ndarray]:
    """Each relation's pairs, as places in `single_words`. Entailment holds at any distance."""
    synsets = single_words(language).synsets
    return {
        "synonyms": cells(synsets @ synsets.T),
        "antonyms": cells(synsets @ links(ANTONYM) @ synsets.T),
        "entailment": cells(synsets @ ancestors() @ synsets.T),
    }


def shared_senses(language: str) -> list[WordPair]:
    """An English word and a word of the language, once for each synset that holds both."""
    english, target = single_words("en"), single_words(language)
    shared = english.synsets.astype(int) @ target.synsets.astype(int).T
    pairs = cells(shared).repeat(shared.data, axis=0).tolist()
    return [WordPair(english.words[first], target.words[second]) for first, second in pairs]


def links(*symbols: str) -> sparse.csr_array:
    wordnet = load_wordnet()
    return incidence(wordnet.pointers(*symbols), (len(wordnet.ids),) * 2)


@cache
def ancestors() -> sparse.csr_array:
    """True from each synset to every synset above it."""
    parents = closure = links(*HYPERNYMS)
    while (longer := parents + closure @ parents).nnz > closure.nnz:
        closure = longer
    return closure


def incidence(cells: np.ndarray, shape: tuple[int, ...]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(cells), bool), tuple(cells.T)), shape=shape)


def cells(matrix: sparse.csr_array) -> np.ndarray:
    return np.column_stack(matrix.nonzero())
