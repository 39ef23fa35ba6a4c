"""WordNet's constraints and translations, each weighted by how likely its senses are."""

from functools import cache

import numpy as np
from scipy import sparse

from lexcore.entailment.lexicon import Lexicon
from lexcore.entailment.wordnet_pairs import ancestors, incidence, links
from lexcore.wordnet import load_omw, load_wordnet
from lexcore.wordnet.graph import ANTONYM, HOLONYMS, HYPERNYMS, MERONYMS

# How often a pair of first senses is repelled, for each time that an entailment is attracted.
ANTONYM_DRAWS, PART_DRAWS, SIBLING_DRAWS, UNCLE_DRAWS = 8.0, 2.0, 0.1, 0.2
# A synset with more children than this shares the same number of draws among them.
MOST_SIBLINGS = 10
# Terms of several words are half of WordNet, and mostly rare.
TERM_WEIGHT = 0.3


@cache
def english_senses() -> tuple[list[str], sparse.csr_array]:
    """WordNet's words, and for each a weight by synset that falls with the sense's rank."""
    wordnet = load_wordnet()
    numbers: dict[str, int] = {}
    rows = np.array([numbers.setdefault(word, len(numbers)) for word in wordnet.sense_words])
    synsets, ranks, _ = wordnet.sense_table.T
    shape = len(numbers), len(wordnet.ids)
    return list(numbers), sparse.csr_array(((ranks + 1.0) ** -0.5, (rows, synsets)), shape=shape)


def add_weighted_wordnet(lexicon: Lexicon, generator: np.random.Generator) -> None:
    """Draw each pair as often as its weight says.

    Parts, siblings and uncles are near in meaning, yet not types: they are repelled like antonyms.
    """
    words, senses = english_senses()
    numbers = lexicon.number("en", words)
    senses = sparse.diags_array([TERM_WEIGHT if " " in word else 1.0 for word in words]) @ senses

    def draw(relation: str, weights: sparse.csr_array, times: float = 1) -> None:
        cells = weights.tocoo()
        counts = (times * np.minimum(cells.data, 1) + generator.random(cells.nnz)).astype(int)
        first, second = numbers[cells.row].repeat(counts), numbers[cells.col].repeat(counts)
        lexicon.add(relation, first, second, repeats=True)

    synonyms, entailment = senses @ senses.T, senses @ ancestors() @ senses.T
    draw("synonyms", synonyms)
    draw("entailment", entailment)
    draw("antonyms", senses @ links(ANTONYM) @ senses.T, ANTONYM_DRAWS)
    related = (synonyms + entailment + entailment.T) > 0
    for contrast, times in (
        (links(*MERONYMS, *HOLONYMS), PART_DRAWS),
        (_siblings(), SIBLING_DRAWS),
        (_uncles(generator), UNCLE_DRAWS),
    ):
        weights = senses @ contrast @ senses.T
        draw("antonyms", weights - weights.multiply(related), times)


def _siblings() -> sparse.csr_array:
    parents = links(*HYPERNYMS)
    crowding = np.minimum(1, MOST_SIBLINGS / np.maximum(parents.sum(axis=0), 1))
    return parents @ sparse.diags_array(crowding) @ parents.T


def _uncles(generator: np.random.Generator) -> sparse.csr_array:
    """For each synset and each of its ancestors, one child of that ancestor, as tiger to bird.

    Broad children are drawn most, since it is their length that makes them look like hypernyms.
    """
    above, children = ancestors(), sparse.csr_array(links(*HYPERNYMS).T)
    synsets, tops = above.nonzero()
    bounds = np.append(0, np.sqrt(1 + above.sum(axis=0)[children.indices]).cumsum())
    points = generator.uniform(bounds[children.indptr[tops]], bounds[children.indptr[tops + 1]])
    drawn = children.indices[np.searchsorted(bounds, points, "right") - 1]
    return incidence(np.column_stack([synsets, drawn]), above.shape)


def wordnet_translations(lexicon: Lexicon, language: str) -> tuple[np.ndarray, ...]:
    """Source numbers, target numbers and weights: more for a sense that more wordnets list."""
    words, senses = english_senses()
    omw = load_omw(language)
    rows, synsets, votes = np.array(
        [(row, *sense) for row, listed in enumerate(omw.values()) for sense in listed.items()]
    ).T
    # A synset with many English words should not outweigh one with few.
    shares = votes / np.sqrt(np.maximum(senses.sum(axis=0), 1))[synsets]
    listed = sparse.csr_array((shares, (rows, synsets)), shape=(len(omw), senses.shape[1]))
    cells = (senses @ listed.T).tocoo()
    first, second = lexicon.number("en", words), lexicon.number(language, omw)
    return first[cells.row], second[cells.col], cells.data
