"""A target word starts as the mean of its translations, each weighted by how sure it is."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lexcore.entailment.entries import entry
from lexcore.entailment.lexicon import DICTIONARY, Lexicon
from lexcore.entailment.pair_lists import translations
from lexcore.entailment.plus.model import fit_map, from_polar, polar
from lexcore.entailment.plus.senses import wordnet_translations
from lexcore.entailment.scoring import apply_map
from lexcore.models.inputs import Inputs
from lexcore.vectors.files import WordVectors
from lexcore.vectors.loading import unit

# Dictionaries copy many names and untranslated words from one side to the other.
SAME_SPELLING_WEIGHT = 0.2
# A translation listed twice as often gets 2 ** SHARPNESS times the weight.
SHARPNESS = 1.5
# A translation whose cosine to the word's own vector is higher by this gets e times the weight.
TEMPERATURE = 0.4
OWN_SHARE = 0.1
PAIRS_PER_BLOCK = 20_000


class Listings(NamedTuple):
    """One language's translations as the lexicon's numbers. A pair may be listed many times."""

    sources: np.ndarray
    targets: np.ndarray
    weights: np.ndarray


def list_translations(lexicon: Lexicon, inputs: Inputs) -> dict[str, Listings]:
    """Add the dictionaries to the lexicon, and give each target language's listings."""
    source, *targets = inputs.vectors
    constrained = set(lexicon.numbers)
    none = np.empty(0, np.int64)
    found = {language: [(none, none, np.empty(0))] for language in targets}
    for dictionary in inputs.dictionaries:
        if dictionary.is_wordnet:
            first, second, weights = wordnet_translations(lexicon, dictionary.language)
        else:
            pairs = translations(dictionary, source, constrained)
            first = lexicon.number(source, (pair.word1 for pair in pairs))
            second = lexicon.number(dictionary.language, (pair.word2 for pair in pairs))
            weights = np.where([a == b for a, b in pairs], SAME_SPELLING_WEIGHT, 1)
        lexicon.add(DICTIONARY, first, second, repeats=True)
        found[dictionary.language].append((first, second, weights))
    return {
        language: Listings(*map(np.concatenate, zip(*parts, strict=True)))
        for language, parts in found.items()
    }


def usable_listings(
    listings: Listings, lexicon: Lexicon, source: str, words: list[str]
) -> Listings:
    """Those that the lexicon still holds, with their sources as places among `words`."""
    places = lexicon.places(entry(source, word) for word in words)[listings.sources]
    usable = (places >= 0) & lexicon.holds(DICTIONARY, listings.sources, listings.targets)
    return Listings(places[usable], listings.targets[usable], listings.weights[usable])


def translate_words(
    listings: Listings, lexicon: Lexicon, source: np.ndarray, inputs: WordVectors
) -> WordVectors | None:
    """The listed target words, or None if none of them has an input vector.

    `inputs` need not share a space with the source language: a first estimate gives the map.
    """
    numbers, rows = np.unique(listings.targets, return_inverse=True)
    names, places = list(lexicon.numbers), {word: n for n, word in enumerate(inputs.words)}
    words = [names[number].split("\t")[1] for number in numbers]
    place = np.array([places.get(word, -1) for word in words], int)
    if not (has_input := place >= 0).any():
        return None
    shape = len(words), len(source)
    summed = sparse.csr_array((listings.weights, (rows, listings.sources)), shape=shape)
    weights, source = summed.power(SHARPNESS).tocoo(), polar(source)

    own, estimate = inputs.matrix[place[has_input]], unit(_mean(weights, source)[:, :-1])
    expected = np.zeros_like(estimate)
    expected[has_input] = unit(apply_map(fit_map(own, estimate[has_input]), own))
    for start in range(0, weights.nnz, PAIRS_PER_BLOCK):
        block = slice(start, start + PAIRS_PER_BLOCK)
        ends = expected[weights.row[block]], source[weights.col[block], :-1]
        weights.data[block] *= np.exp(np.einsum("ij,ij->i", *ends) / TEMPERATURE)

    means = _mean(weights, source)
    means[:, :-1] = (1 - OWN_SHARE) * unit(means[:, :-1]) + OWN_SHARE * expected
    return WordVectors(words, from_polar(means))


def _mean(weights: sparse.coo_array, rows: np.ndarray) -> np.ndarray:
    shares = sparse.diags_array(1 / weights.sum(axis=1)) @ weights
    return shares.astype(np.float32) @ rows
