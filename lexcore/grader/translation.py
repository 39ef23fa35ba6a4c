"""From words of any language to source words, without a study's own translations.

The weights are log odds, rounded from a fit to the HyperLex pairs that are in neither test part.
"""

import math
from collections.abc import Collection, Mapping
from heapq import nlargest
from typing import NamedTuple

import numpy as np
from rapidfuzz.fuzz import ratio

from lexcore.grader.knowledge import Knowledge
from lexcore.grader.taxonomy import Surroundings
from lexcore.words import word_key

CANDIDATES = 5
NEIGHBOURS = 30
WORDS_PER_SEARCH = 500


class Word(NamedTuple):
    language: str
    text: str  # In `word_key` form.
    pos: str  # As in WordNet, or "" for any.


Candidates = dict[str, float]  # Source words and their probabilities.


def translate_words(knowledge: Knowledge, words: Collection[Word]) -> dict[Word, Candidates]:
    """By dictionary and wordnet; failing those, by the nearest vectors; else as it is spelled."""
    odds = {word: _listed(knowledge, word) for word in words if word.language != knowledge.source}
    unlisted = [
        word
        for word, found in odds.items()
        if not found and knowledge.shares_space(word.language, knowledge.source)
    ]
    if unlisted and knowledge.common_words:
        odds |= _nearest(knowledge, unlisted)
    return {word: _likeliest(odds.get(word) or {word.text: 0}) for word in words}


def translate_pair(
    knowledge: Knowledge,
    words: tuple[Word, Word],
    candidates: Mapping[Word, Candidates],
    vectors: Mapping[str, np.ndarray],
) -> tuple[str, str, float]:
    """The two source words that fit each other best, and their probability."""
    first, second = words

    def surroundings(text: str) -> Surroundings:
        return knowledge.taxonomy.surroundings(knowledge.source, text, first.pos)

    def fit(one: str, other: str) -> float:
        if one == other:
            return 3.5 if first.text == second.text else -2.0 * (first.language == second.language)
        cosine = float(vectors[one] @ vectors[other])
        return 3.6 * cosine + _relatedness(surroundings(one), surroundings(other))

    odds = {
        (one, other): (p * q) ** 0.9 * math.exp(fit(one, other))
        for one, p in candidates[first].items()
        for other, q in candidates[second].items()
    }
    best = max(odds, key=odds.__getitem__)
    return *best, odds[best] / sum(odds.values())


def _relatedness(one: Surroundings, other: Surroundings) -> float:
    nested = one.senses & other.above or other.senses & one.above
    adjacent = one.beside & other.beside or one.beside & other.senses
    return 2.2 * bool(nested) + 1.5 * bool(adjacent) + 0.3 * bool(one.senses & other.senses)


def _listed(knowledge: Knowledge, word: Word) -> dict[str, float]:
    odds = dict.fromkeys(knowledge.dictionaries.get(word.language, {}).get(word.text, ()), 2.5)
    if (wordnet := knowledge.taxonomy.wordnet) and (synsets := knowledge.synsets(*word)):
        lemmas = {synset: [word_key(text) for text in wordnet.lemmas[synset]] for synset in synsets}
        for text in dict.fromkeys(text for texts in lemmas.values() for text in texts):
            shared = [synset for synset in synsets if text in lemmas[synset]]
            senses = knowledge.taxonomy.senses(knowledge.source, text, word.pos)
            odds[text] = (
                odds.get(text, 0)
                + 0.9
                + 0.9 * math.sqrt(sum(senses.get(synset, 0) for synset in shared))
                + 1.1 * math.log1p(sum(synsets[synset] for synset in shared))
                + 0.6 * any(lemmas[synset][0] == text for synset in shared)
            )
    return _with_priors(knowledge, word, odds)


def _nearest(knowledge: Knowledge, words: list[Word]) -> dict[Word, dict[str, float]]:
    texts = list(knowledge.common_words)
    targets = knowledge.unit_vectors([(knowledge.source, text) for text in texts])
    vectors = knowledge.unit_vectors([word[:2] for word in words])
    count, odds = min(NEIGHBOURS, len(texts)), {}
    for start in range(0, len(words), WORDS_PER_SEARCH):
        block = slice(start, start + WORDS_PER_SEARCH)
        for word, cosines in zip(words[block], vectors[block] @ targets.T, strict=True):
            rows = np.argpartition(-cosines, count - 1)[:count]
            near = {texts[row]: 20 * float(cosines[row]) for row in sorted(rows)}
            odds[word] = _with_priors(knowledge, word, near)
    return odds


def _with_priors(knowledge: Knowledge, word: Word, odds: dict[str, float]) -> dict[str, float]:
    """Frequent single words that look like the word go first. WordNet rules out other classes."""
    taxonomy = knowledge.taxonomy
    return {
        text: value
        + 0.3 * math.log1p(taxonomy.uses(text, word.pos))
        + 1.2 * ratio(text, word.text) / 100
        - 3 * (" " in text or text not in knowledge.common_words)
        for text, value in odds.items()
        if not taxonomy.wordnet or taxonomy.senses(knowledge.source, text, word.pos)
    }


def _likeliest(odds: Mapping[str, float]) -> Candidates:
    total = sum(map(math.exp, odds.values()))
    best = nlargest(CANDIDATES, odds, key=odds.__getitem__)
    return {text: math.exp(odds[text]) / total for text in best}
