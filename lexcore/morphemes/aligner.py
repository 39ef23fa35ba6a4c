"""Ranked translations of morphemes and of terms, by any method."""

from collections.abc import Iterable, Iterator

from lexcore.morphemes.composition import Weighted, compose
from lexcore.morphemes.context_models import word_vectors
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.keys import is_bound
from lexcore.morphemes.measures import compare
from lexcore.morphemes.morpheme_scores import score_morphemes
from lexcore.morphemes.ranking import Candidate, Rankings, rank
from lexcore.morphemes.settings import LIST_LENGTH
from lexcore.morphemes.spelling import likeness
from lexcore.morphemes.term_ranker import rank_terms
from lexcore.morphemes.term_signals import TermSignals
from lexcore.progress import Progress, silent

MAX_UNLISTED_TERMS = 5000
_TERMS_AT_ONCE = 100


def align_morphemes(direction: Direction, method: str) -> Rankings:
    rows = score_morphemes(direction, method)
    ranked = (rank(row, direction.target.morphemes) for row in rows)
    return dict(zip(direction.source.morphemes, ranked, strict=True))


def translate_terms(
    direction: Direction, method: str, terms: Iterable[str], progress: Progress = silent
) -> Rankings:
    """A term that is not in the source corpus gets an empty list."""
    numbers = {term: direction.source.corpus.find(term) for term in terms}
    words = sorted({number for number in numbers.values() if number is not None})
    if not words:
        ranked: Iterable[list[Candidate]] = []
    elif method in ("context", "best"):
        morphemes = align_morphemes(direction, method)
        signals = TermSignals(direction, morphemes, with_spelling=method == "best")
        ranked = rank_terms(direction, signals, words, progress)
    elif method in ("distapp", "spelling"):
        ranked = _by_baseline(direction, method, words, progress)
    else:
        ranked = _by_composition(direction, align_morphemes(direction, method), words)
    found: dict[int | None, list[Candidate]] = dict(zip(words, ranked, strict=True))
    return {term: found.get(number, []) for term, number in numbers.items()}


def unlisted_terms(direction: Direction) -> list[str]:
    """The most frequent source words that the dictionary lacks, if complex or seen twice."""
    source = direction.source
    listed = {source.corpus.find(word) for word in direction.translations}
    return [
        word
        for number, word in enumerate(source.corpus.words)
        if number not in listed and (source.splits[number] or source.corpus.counts[number] > 1)
    ][:MAX_UNLISTED_TERMS]


def _by_baseline(
    direction: Direction, method: str, words: list[int], progress: Progress
) -> Iterator[list[Candidate]]:
    source, target = direction.source, direction.target
    vectors = word_vectors(direction) if method == "distapp" else None
    for start in range(0, len(words), _TERMS_AT_ONCE):
        progress("Translating terms", start, len(words))
        batch = words[start : start + _TERMS_AT_ONCE]
        if vectors:
            rows = compare(vectors[0][batch], vectors[1], direction.settings.similarity)
        else:
            rows = likeness(source.spellings[batch], target.spellings)
        yield from (rank(row, target.corpus.words) for row in rows)


def _by_composition(
    direction: Direction, morphemes: Rankings, words: list[int]
) -> Iterator[list[Candidate]]:
    """The paper's method: the aligner translates morphemes, the dictionary lexemes."""
    corpus = direction.target.corpus

    def translate(part: str) -> Weighted:
        if is_bound(part):
            return morphemes.get(part, [])
        return [(word, 1.0) for word in direction.translations.get(part, ())]

    def find_word(key: str) -> str | None:
        return corpus.words[corpus.index[key]] if key in corpus.index else None

    for word in words:
        analyses = {split.parts: None for split in direction.source.splits[word]}
        composed = compose(analyses, translate, find_word)[:LIST_LENGTH]
        yield [Candidate(found.word, found.score) for found in composed]
