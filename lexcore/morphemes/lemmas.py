"""Lemmas of word forms, for every language that simplemma covers."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from importlib.resources import files

import simplemma
from rapidfuzz.distance import Prefix
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from lexcore.morphemes.keys import base_language, letters

_SIMPLEMMA_CODES = {"hr": "hbs", "sr": "hbs", "bs": "hbs", "no": "nb"}
_ENDING_LENGTHS = (4, 3, 2)
_ENDING_EXAMPLES = 5
_CERTAIN = 0.9
_SHORTEST_LAST_PART = 5


def has_lemmatiser(language: str) -> bool:
    return _code(language) in SUPPORTED_LANGUAGES


def is_known(word: str, language: str) -> bool:
    return bool(word) and has_lemmatiser(language) and simplemma.is_known(word, _code(language))


def function_words(language: str) -> frozenset[str]:
    """Empty for a language that has no list."""
    listing = files(__package__) / "function_words" / f"{base_language(language)}.txt"
    return frozenset(listing.read_text(encoding="utf-8").split() if listing.is_file() else ())


def lemmatise(written: Mapping[str, int], language: str) -> dict[str, str]:
    """From counts of forms as written, each lower-case form's lemma.

    A word is looked up in its usual case, which tells the German noun Bremse from the verb form.
    Technical words inflect as known ones with their ending do.
    """
    if not has_lemmatiser(language):
        return {form.lower(): form.lower() for form in written}
    heads = {form.lower(): form.lower().rpartition("-")[2] for form in written}
    capitals: Counter[str] = Counter()
    for form, times in written.items():
        capitals[heads[form.lower()]] += times if form.rpartition("-")[2].istitle() else -times
    words = set(heads.values())
    lemmas = {
        word: simplemma.lemmatize(usual, _code(language)).lower()
        for word in words
        if is_known(usual := word.capitalize() if capitals[word] > 0 else word, language)
    }
    rewrites = _learn_rewrites(lemmas)
    unknown = words - lemmas.keys()
    lemmas |= {word: _by_analogy(word, rewrites, words, lemmas) for word in unknown}
    # Capitals often lose their accents, so Eolienne is éolienne.
    accented = {letters(word): lemmas[word] for word in sorted(words) if not word.isascii()}
    lemmas |= {word: accented[word] for word in unknown if word in accented}
    return {form: form.removesuffix(head) + lemmas[head] for form, head in heads.items()}


def _code(language: str) -> str:
    return _SIMPLEMMA_CODES.get(base_language(language), base_language(language))


def _learn_rewrites(lemmas: dict[str, str]) -> dict[str, tuple[int, str, float]]:
    """By ending: how many letters usually go, what replaces them, and how usual that is."""
    seen: dict[str, Counter[tuple[int, str]]] = defaultdict(Counter)
    for form, lemma in sorted(lemmas.items()):
        kept = Prefix.similarity(form, lemma)
        for length in _ENDING_LENGTHS:
            if len(form) > length + 1 and len(form) - kept <= length:
                seen[form[-length:]][len(form) - kept, lemma[kept:]] += 1
    return {
        ending: (*rewrite, count / counts.total())
        for ending, counts in seen.items()
        if counts.total() >= _ENDING_EXAMPLES
        for rewrite, count in counts.most_common(1)
    }


def _by_analogy(
    word: str, rewrites: dict[str, tuple[int, str, float]], words: set[str], known: dict[str, str]
) -> str:
    """The usual rewrite of its ending, if the corpus or the word's last part bears it out."""
    endings = (word[-length:] for length in _ENDING_LENGTHS if len(word) > length + 1)
    if not (rewrite := next(filter(None, map(rewrites.get, endings)), None)):
        return word
    dropped, added, share = rewrite
    lemma = word[: len(word) - dropped] + added
    cuts = range(2, len(word) - _SHORTEST_LAST_PART + 1)
    cut = next((cut for cut in cuts if word[cut:] in known), 0)
    is_borne_out = lemma in words or (cut and known[word[cut:]] == lemma[cut:])
    return lemma if is_borne_out or share >= _CERTAIN else word
