"""The nouns and verbs that raters can be expected to know, each in the sense they think of."""

from functools import cache

from lexcore.wordnet.graph import HYPERNYMS, load_wordnet
from lexcore.wordnet.omw import load_omw

# Tagged uses in WordNet's corpora, below which a sense is rare.
MIN_USES = 2
MIN_LETTERS = 3
# Nouns this near the root (entity, abstraction, object) are of no use to a rater.
MIN_NOUN_DEPTH = 3


@cache
def common_words(language: str) -> dict[int, list[str]]:
    """Single words by synset. A word stands only under its main sense in each part of speech."""
    wordnet = load_wordnet()
    words: dict[int, list[str]] = {}
    for word, synset in sorted(_english() if language == "en" else _translated(language)):
        is_plain = word.isalpha() and len(word) >= MIN_LETTERS
        is_instance = wordnet.related(synset, HYPERNYMS[1])
        is_root = wordnet.pos(synset) == "n" and len(wordnet.ancestors(synset)) < MIN_NOUN_DEPTH
        if is_plain and not (is_instance or is_root):
            words.setdefault(synset, []).append(word)
    return words


def synsets_of(language: str, word: str) -> set[int]:
    if language == "en":
        return {sense.synset for sense in load_wordnet().senses(word)}
    return set(load_omw(language)[word])


def _english() -> list[tuple[str, int]]:
    wordnet = load_wordnet()
    senses = zip(wordnet.sense_words, wordnet.sense_table.tolist(), strict=True)
    return [
        (word, synset)
        for word, (synset, rank, uses) in senses
        if rank == 0 and uses >= MIN_USES and wordnet.pos(synset) in "nv"
    ]


def _translated(language: str) -> list[tuple[str, int]]:
    """Each synset's two best attested words.

    These wordnets have no counts, so a word's main sense is the one that most of them list, and
    then the one most common in English.
    """
    wordnet = load_wordnet()
    uses: dict[int, int] = {}
    for synset, _, count in wordnet.sense_table.tolist():
        uses[synset] = uses.get(synset, 0) + count
    by_synset: dict[int, list[tuple[int, int, str]]] = {}
    for word, votes in load_omw(language).items():
        _, count, main = max((votes[synset], uses[synset], synset) for synset in votes)
        if count >= MIN_USES and wordnet.pos(main) in "nv":
            by_synset.setdefault(main, []).append((-votes[main], len(word), word))
    return [(word, synset) for synset, found in by_synset.items() for *_, word in sorted(found)[:2]]
