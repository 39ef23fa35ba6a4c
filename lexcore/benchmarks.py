"""The published HyperLex, CL-HyperLex and binary sets, each in its authors' own spelling."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from lexcore.catalogue import fetch_file
from lexcore.derivation import DEFAULT_MAX_DIFF, crossings, exact
from lexcore.splits import DEV, TEST, TRAIN, Split
from lexcore.tables import Upload, read_pairs, read_table
from lexcore.words import Pair, WordPair, word_key

MONOLINGUAL = ("en", "de", "it", "hr")
CROSS_LINGUAL = ("en-de", "en-it", "en-hr", "de-it", "de-hr", "hr-it")
GRADED = MONOLINGUAL + CROSS_LINGUAL
BINARY = ("fr-hypo", "fr-cohyp", "ru-hypo", "ru-cohyp", "ar-hypo", "ar-cohyp")
SPLITS = ("random", "lexical")

_HYPERLEX, _CL_HYPERLEX = "hyperlex/hyperlex-data.zip", "hyperlex/cl-hyperlex-data.zip"
_PART_FILES = {TRAIN: "training", DEV: "dev", TEST: "test"}
_MAX_DIFF_WITH_ENGLISH = Fraction(6, 5)  # The paper says 1.0, but its released sets used this.


class GradedSet(NamedTuple):
    """Parallel lists. `sources` holds each row's source pairs, numbered from 1."""

    pairs: list[Pair]
    scores: list[float]
    sources: list[tuple[int, ...]]


class BinarySet(NamedTuple):
    pairs: list[Pair]
    labels: list[bool]


@cache
def graded_set(name: str) -> GradedSet:
    """One of GRADED. Row n of every monolingual set is source pair n."""
    if name in MONOLINGUAL:
        path = f"graded-le/monolingual/hyperlex-{name}.txt"
        pairs, scores = _scored(_member(_CL_HYPERLEX, path), name)
        return GradedSet(pairs, scores, [(number,) for number, _ in enumerate(pairs, 1)])
    first, second = name.split("-")
    path = f"graded-le/cross-lingual/hyperlex-{first}{second}.txt"
    pairs, scores = _scored(_member(_CL_HYPERLEX, path))
    sources = defaultdict(list)
    for pair, number in _crossed_pairs(first, second):
        sources[_loose_key(pair)].append(number)
    return GradedSet(pairs, scores, [tuple(sources[_loose_key(pair)]) for pair in pairs])


def binary_set(name: str, part: str) -> BinarySet:
    """The "train" or "test" part of one of BINARY. Word 2 is English."""
    language, kind = name.split("-")
    file = _member(_CL_HYPERLEX, f"ungraded-le/{language}-en/{part}-{kind}.txt")
    pairs, scores = _scored(file, language)
    return BinarySet([pair._replace(lang2="en") for pair in pairs], [s == 1 for s in scores])


def relations() -> dict[int, str]:
    """Each source pair's WordNet relation, such as hyp-1, r-hyp-2, cohyp or no-rel."""
    rows = read_pairs(_member(_HYPERLEX, "hyperlex-all.txt"))
    return {number: row.relation for number, row in enumerate(rows, 1)}


def english_ratings() -> list[list[int]]:
    """Each source pair's single ratings. They do not say who gave them."""
    table = read_table(_member(_HYPERLEX, "hyperlex-all.txt"))
    return [[int(cell) for cell in cells[len(table.header) - 1 :]] for _, cells in table.rows]


@cache
def published_split(name: str) -> Split:
    """One of SPLITS, as `held_out` takes it. The lexical split leaves some pairs out."""
    numbers = {pair: number for number, pair in enumerate(graded_set("en").pairs, 1)}
    parts = {
        numbers[row.pair]: part
        for part, word in _PART_FILES.items()
        for row in read_pairs(
            _member(_HYPERLEX, f"splits/{name}/hyperlex_{word}_all_{name}.txt"), language="en"
        )
    }
    wordings = {
        language: {
            number: WordPair(pair.word1, pair.word2)
            for number, pair in enumerate(graded_set(language).pairs, 1)
        }
        for language in MONOLINGUAL
    }
    return Split(parts, wordings)


def _member(archive: str, path: str) -> Upload:
    with zipfile.ZipFile(fetch_file(archive)) as opened:
        return Upload(path, opened.read(path))


def _scored(file: Upload, language: str = "") -> tuple[list[Pair], list[float]]:
    rows = read_pairs(file, language=language, scored=True)
    return [row.pair for row in rows], [row.score for row in rows if row.score is not None]


def _crossed_pairs(first: str, second: str) -> Iterator[tuple[Pair, int]]:
    one, other = graded_set(first), graded_set(second)
    limit = _MAX_DIFF_WITH_ENGLISH if first == "en" else DEFAULT_MAX_DIFF
    for index, (score1, score2) in enumerate(zip(one.scores, other.scores, strict=True)):
        if abs(exact(score1) - exact(score2)) <= limit:
            for pair in crossings(one.pairs[index], other.pairs[index]):
                yield pair, index + 1


def _loose_key(pair: Pair) -> tuple[str, ...]:
    """The Italian files mix à and a', and not in the same places."""
    word1, word2 = (word_key(word).replace("à", "a'") for word in (pair.word1, pair.word2))
    return word1, pair.lang1, word2
