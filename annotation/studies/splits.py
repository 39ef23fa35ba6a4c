"""A study's train, development and test parts."""

from collections.abc import Sequence

from annotation.models import SourcePair, Study
from lexcore.splits import lexical_split, random_split
from lexcore.words import WordPair

SPLITS = ("random", "lexical")


def assign_splits(study: Study, pairs: Sequence[SourcePair]) -> None:
    """Give new pairs their parts, keeping those that came with them."""
    unplaced = [pair for pair in pairs if not pair.random_split]
    given = [(_identity(study, pair.words), pair.random_split) for pair in pairs]
    new = [_identity(study, pair.words) for pair in unplaced]
    parts = random_split(new, _placed(study, "random") + given)
    for pair, part in zip(unplaced, parts, strict=True):
        pair.random_split = part
    # In a lexical split that came with the pairs, an empty part means left out.
    if not any(pair.lexical_split for pair in pairs):
        parts = lexical_split([pair.words for pair in pairs], _placed(study, "lexical"))
        for pair, part in zip(pairs, parts, strict=True):
            pair.lexical_split = part


def _placed(study: Study, name: str) -> list[tuple[WordPair, str]]:
    rows = study.pairs.values_list("word1", "word2", f"{name}_split")
    return [(_identity(study, WordPair(word1, word2)), part) for word1, word2, part in rows]


def _identity(study: Study, words: WordPair) -> WordPair:
    """Where order does not matter, a reversed pair is a repeat."""
    return WordPair(*sorted(words.key())) if study.symmetric else words
