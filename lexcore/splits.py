"""Train, development and test parts, which belong to source pairs and hold in every language."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from lexcore.words import Pair, WordPair, word_key

TRAIN, DEV, TEST, DROPPED = "train", "dev", "test", ""
TRAINING_PARTS = (TRAIN, DEV)
SHARES = {TRAIN: 0.70, DEV: 0.05, TEST: 0.25}  # those of HyperLex's random split

Placed = Iterable[tuple[WordPair, str]]


def random_split(pairs: Sequence[WordPair], earlier: Placed = (), seed: int = 0) -> list[str]:
    """The part of each new source pair, given the parts of the `earlier` ones.

    A repeated pair goes where its twin went.
    """
    placed = [(pair.key(), part) for pair, part in earlier if part]
    part_of, sizes = dict(placed), Counter(part for _, part in placed)
    for pair in _shuffled(pairs, seed):
        sizes[part_of.setdefault(pair, _furthest_behind(sizes))] += 1
    return [part_of[pair.key()] for pair in pairs]


def lexical_split(pairs: Sequence[WordPair], earlier: Placed = (), seed: int = 0) -> list[str]:
    """Like `random_split`, but no word is in two parts. A pair that would join two is DROPPED."""
    placed = [(pair.key(), part) for pair, part in earlier if part]
    part_of = {word: part for pair, part in placed for word in pair}
    sizes = Counter(part for _, part in placed)
    for pair in _shuffled(pairs, seed):
        taken = {part_of[word] for word in pair if word in part_of}
        if len(taken) < 2:
            part = taken.pop() if taken else _furthest_behind(sizes)
            part_of.update(dict.fromkeys(pair, part))
            sizes[part] += 1
    ends = [(part_of[word1], part_of[word2]) for word1, word2 in map(WordPair.key, pairs)]
    return [first if first == second else DROPPED for first, second in ends]


def _shuffled(pairs: Sequence[WordPair], seed: int) -> list[WordPair]:
    keys = sorted(pair.key() for pair in pairs)  # so that the order of the file does not matter
    random.Random(seed).shuffle(keys)
    return keys


def _furthest_behind(sizes: Counter[str]) -> str:
    return min(SHARES, key=lambda part: (sizes[part] + 0.5) / SHARES[part])


class Split(NamedTuple):
    """One split of a study.

    `parts` gives the part of each source pair, by its number. `wordings` gives, for each language
    (the source language too), the words of each source pair that has words there.
    """

    parts: Mapping[int, str]
    wordings: Mapping[str, Mapping[int, WordPair]]


def held_out(
    pairs: Sequence[Pair],
    sources: Sequence[Collection[int]],
    split: Split,
    *,
    new_words_only: bool = False,
) -> list[bool]:
    """Which rows of a data set make its test part; `sources` are each row's source pairs.

    A row counts if it comes from a test pair, comes from no training pair, and does not repeat one
    after translation. The development part counts as training, since models learn from it too.
    With `new_words_only`, neither word may occur in a training pair of its language.
    """
    as_first, as_second = _training_places(split, side=0), _training_places(split, side=1)

    def counts(pair: Pair, numbers: Collection[int]) -> bool:
        parts = {split.parts.get(number, DROPPED) for number in numbers}
        if TEST not in parts or parts.intersection(TRAINING_PARTS):
            return False
        firsts = _spellings(pair.word1, pair.lang1, numbers, split, side=0)
        seconds = _spellings(pair.word2, pair.lang2, numbers, split, side=1)
        if new_words_only:
            return not any(word in as_first or word in as_second for word in firsts | seconds)
        return _pairs_holding(firsts, as_first).isdisjoint(_pairs_holding(seconds, as_second))

    return [counts(pair, numbers) for pair, numbers in zip(pairs, sources, strict=True)]


_Word = tuple[str, str]  # language, key


def _training_places(split: Split, side: int) -> dict[_Word, set[int]]:
    """The training pairs in which each word stands on that side."""
    places: dict[_Word, set[int]] = {}
    for lang, wordings in split.wordings.items():
        for number, words in wordings.items():
            if split.parts.get(number) in TRAINING_PARTS:
                places.setdefault((lang, word_key(words[side])), set()).add(number)
    return places


def _spellings(
    word: str, lang: str, numbers: Collection[int], split: Split, side: int
) -> set[_Word]:
    """A published derived set may spell a word otherwise than the set that it came from."""
    wordings = split.wordings.get(lang, {})
    words = [word, *(wordings[number][side] for number in numbers if number in wordings)]
    return {(lang, word_key(spelling)) for spelling in words}


def _pairs_holding(words: set[_Word], places: Mapping[_Word, set[int]]) -> set[int]:
    return {number for word in words for number in places.get(word, ())}
