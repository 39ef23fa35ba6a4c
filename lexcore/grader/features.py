"""From pairs to the numbers that the grader learns from. Only the words and their class go in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.fuzz import ratio

from lexcore.grader.knowledge import Knowledge
from lexcore.grader.readers import Reader
from lexcore.grader.senses import compare_meanings, find_meaning, weigh_senses
from lexcore.grader.translation import Word, translate_pair, translate_words
from lexcore.progress import Progress
from lexcore.words import Pair, word_key

WORDNET_POS = {"N": "n", "V": "v", "A": "a", "ADJ": "a", "R": "r", "ADV": "r"}


class Features(NamedTuple):
    """A row a pair in each."""

    facts: np.ndarray  # From the taxonomy, dictionaries, vectors and spelling.
    states: list[np.ndarray]  # One matrix for each reader.
    has_senses: np.ndarray  # Whether both words reach the taxonomy.
    is_known: np.ndarray  # Whether anything but spelling speaks of both words.


def describe(
    knowledge: Knowledge, readers: Sequence[Reader], pairs: Sequence[Pair], progress: Progress
) -> Features:
    progress("Looking words up", 0, 0)
    source, ends = knowledge.source, _with_classes(knowledge, pairs)
    words = list(dict.fromkeys(word for both in ends for word in both))
    candidates = translate_words(knowledge, words)
    meanings = {word: find_meaning(knowledge, word, candidates[word]) for word in words}
    texts = list(dict.fromkeys(text for found in candidates.values() for text in found))
    vectors = dict(zip(texts, knowledge.unit_vectors([(source, t) for t in texts]), strict=True))
    own = dict(zip(words, knowledge.unit_vectors([word[:2] for word in words]), strict=True))

    def sureness(word: Word, text: str) -> list[float]:
        comparable = knowledge.shares_space(word.language, source)
        return [max(candidates[word].values()), own[word] @ vectors[text] if comparable else 1]

    facts, views = [], []
    for first, second in ends:
        text1, text2, chance = translate_pair(knowledge, (first, second), candidates, vectors)
        cosine = vectors[text1] @ vectors[text2]
        comparable = knowledge.shares_space(first.language, second.language)
        facts.append(
            [
                *compare_meanings(meanings[first], meanings[second]),
                *_compare_spellings(first.text, second.text),
                *sureness(first, text1),
                *sureness(second, text2),
                chance,
                cosine,
                own[first] @ own[second] if comparable else cosine,
                text1 == text2,
                first.pos == "v",
            ]
        )
        as_given = Pair(first.text, first.language, second.text, second.language, first.pos)
        views.append((as_given, Pair(text1, source, text2, source, first.pos)))
    known = {word for word in words if readers or meanings[word].senses or own[word].any()}
    return Features(
        np.array(facts, np.float32),
        [reader.read([reader.text(*view) for view in views], progress) for reader in readers],
        np.array([all(meanings[word].senses for word in both) for both in ends]),
        np.array([known.issuperset(both) for both in ends]),
    )


def _with_classes(knowledge: Knowledge, pairs: Sequence[Pair]) -> list[tuple[Word, Word]]:
    """A pair with no part of speech gets the one that WordNet finds likeliest for both words."""
    ends = [
        (Word(pair.lang1, word_key(pair.word1), pos), Word(pair.lang2, word_key(pair.word2), pos))
        for pair in pairs
        for pos in [WORDNET_POS.get(pair.pos.upper(), "")]
    ]
    if not (wordnet := knowledge.taxonomy.wordnet):
        return ends
    unclassed = dict.fromkeys(word for both in ends for word in both if not word.pos)
    shares = {word: dict.fromkeys("nvar", 0.01) for word in unclassed}
    for word, candidates in translate_words(knowledge, unclassed).items():
        for node, chance in weigh_senses(knowledge, word, candidates).items():
            if isinstance(node, int):
                shares[word][wordnet.pos(node)] += chance

    def classed(first: Word, second: Word) -> tuple[Word, Word]:
        pos = first.pos or max("nvar", key=lambda pos: shares[first][pos] * shares[second][pos])
        return first._replace(pos=pos), second._replace(pos=pos)

    return [classed(*both) for both in ends]


def _compare_spellings(first: str, second: str) -> list[float]:
    return [
        first == second,
        first.endswith(second),
        second.endswith(first),
        second in first,
        first in second,
        ratio(first, second),
        len(first),
        len(second),
    ]
