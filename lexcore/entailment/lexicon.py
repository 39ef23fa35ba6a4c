"""The constraints and translations of a training run, as pairs of word numbers."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

import numpy as np

from lexcore.entailment.entries import entry
from lexcore.entailment.pair_lists import fetch_resources, read_pair_list, translations
from lexcore.models.inputs import RELATIONS, ConstraintFile, Dictionary, Inputs
from lexcore.progress import Progress
from lexcore.words import Pair, word_key

DICTIONARY = "dictionary"
BENCHMARK = "Benchmark pairs"
TRAINED_ON = "Benchmark pairs trained on"
KEPT_OUT = "Benchmark pairs kept out"


class Lexicon:
    """Pairs are held in order, as `first << 32 | second`."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.codes = {relation: np.empty(0, np.int64) for relation in (*RELATIONS, DICTIONARY)}

    def number(self, language: str, words: Iterable[str]) -> np.ndarray:
        @cache
        def number(word: str) -> int:
            return self.numbers.setdefault(entry(language, word_key(word)), len(self.numbers))

        return np.fromiter(map(number, words), np.int64)

    def add(
        self, relation: str, first: np.ndarray, second: np.ndarray, *, repeats: bool = False
    ) -> None:
        """With `repeats`, a pair that is added several times is trained on as many times."""
        new = (first << 32 | second)[first != second]
        codes = np.sort(np.concatenate([self.codes[relation], new]))
        self.codes[relation] = codes if repeats else codes[np.diff(codes, prepend=-1) != 0]

    def add_file(self, file: ConstraintFile) -> None:
        pairs = read_pair_list(file.path, [file.language])
        numbers = self.number(file.language, chain.from_iterable(pairs))
        self.add(file.relation, numbers[0::2], numbers[1::2])

    def add_wordnet(self, language: str) -> None:
        from lexcore.entailment.wordnet_pairs import single_words, wordnet_pairs

        numbers = self.number(language, single_words(language).words)
        for relation, pairs in wordnet_pairs(language).items():
            self.add(relation, *numbers[pairs].T)

    def add_dictionary(self, dictionary: Dictionary, source: str, constrained: set[str]) -> None:
        pairs = translations(dictionary, source, constrained)
        first = self.number(source, (pair.word1 for pair in pairs))
        second = self.number(dictionary.language, (pair.word2 for pair in pairs))
        # A translation that several dictionaries or senses list is surer, and pulls harder.
        self.add(DICTIONARY, first, second, repeats=True)

    def pairs(self, relation: str) -> np.ndarray:
        return np.column_stack([self.codes[relation] >> 32, self.codes[relation] & 0xFFFFFFFF])

    def places(self, entries: Iterable[str]) -> np.ndarray:
        """Where each of the lexicon's words stands among these entries, or -1."""
        places = np.full(len(self.numbers) + 1, -1, np.int32)
        numbers = [self.numbers.get(name, -1) for name in entries]
        places[numbers] = np.arange(len(numbers))
        return places[:-1]

    def pairs_at(self, relation: str, places: np.ndarray) -> np.ndarray:
        """The pairs whose words both have a place, as places."""
        pairs = places[self.pairs(relation)]
        return pairs[(pairs >= 0).all(axis=1)]

    def holds(self, relation: str, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return _holds(self.codes[relation], first << 32 | second)

    def remove(self, codes: np.ndarray, relations: Iterable[str]) -> None:
        """Drop these pairs in either order."""
        for relation in relations:
            held = self.codes[relation]
            self.codes[relation] = held[~_holds(np.sort(_both_orders(codes)), held)]

    def codes_of(self, pairs: Sequence[Pair]) -> np.ndarray:
        """The codes of those distinct pairs whose two words are here."""
        found = (map(self.numbers.get, ends) for ends in _distinct(pairs))
        return np.array([a << 32 | b for a, b in found if a is not None and b is not None], int)

    def overlap(self, benchmark: Sequence[Pair], *, exclude: bool) -> dict[str, float | None]:
        """Count the benchmark pairs that are constraints in either order, and perhaps drop them."""
        codes = self.codes_of(benchmark)
        held = np.sort(np.concatenate(list(self.codes.values())))
        shared = int(_holds(held, _both_orders(codes)).reshape(2, -1).any(axis=0).sum())
        if exclude:
            self.remove(codes, self.codes)
        return {
            BENCHMARK: len(_distinct(benchmark)),
            TRAINED_ON: (0 if exclude else shared) if benchmark else None,
            KEPT_OUT: shared if exclude else 0,
        }


def gather(inputs: Inputs, progress: Progress, *, target_wordnets: bool = False) -> Lexicon:
    fetch_resources(inputs, progress)
    progress("Reading constraints", 0, 0)
    lexicon = Lexicon()
    if inputs.wordnet:
        lexicon.add_wordnet("en")
    for file in inputs.constraints:
        lexicon.add_file(file)
    constrained = set(lexicon.numbers)
    for dictionary in inputs.dictionaries:
        lexicon.add_dictionary(dictionary, inputs.languages[0], constrained)
        if target_wordnets and dictionary.is_wordnet:
            lexicon.add_wordnet(dictionary.language)
    lexicon.remove(lexicon.codes["antonyms"], ["synonyms", "entailment"])
    return lexicon


def _distinct(pairs: Sequence[Pair]) -> set[tuple[str, str]]:
    return {(entry(p.lang1, word_key(p.word1)), entry(p.lang2, word_key(p.word2))) for p in pairs}


def _both_orders(codes: np.ndarray) -> np.ndarray:
    return np.concatenate([codes, (codes & 0xFFFFFFFF) << 32 | codes >> 32])


def _holds(ordered: np.ndarray, codes: np.ndarray) -> np.ndarray:
    return np.append(ordered, -1)[np.searchsorted(ordered, codes)] == codes
