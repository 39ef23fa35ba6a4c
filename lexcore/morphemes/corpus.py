"""A corpus as a sequence of numbered content words."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np
from scipy import sparse
from scipy.ndimage import convolve1d

from lexcore.morphemes.documents import Token
from lexcore.morphemes.keys import term_key
from lexcore.morphemes.lemmas import function_words, lemmatise

_CONTENT_TAGS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "X"}
# Without a list or tags, function words are taken to be the short words among the commonest.
_COMMONEST, _SHORT = 100, 4
_PASSAGE = 21  # Words.


@dataclass(frozen=True)
class Corpus:
    language: str
    words: list[str]  # Lemmas in their usual spelling, the most frequent first.
    counts: np.ndarray
    tokens: np.ndarray  # Positions in `words`.
    documents: np.ndarray  # The document of each token.
    index: dict[str, int]  # By `term_key`, of lemmas and of their inflected forms.
    forms: Counter[str]  # Every running word in lower case, function words too.

    def find(self, word: str) -> int | None:
        return self.index.get(term_key(word))

    @cached_property
    def lemma_index(self) -> dict[str, int]:
        return {term_key(word): number for number, word in enumerate(self.words)}

    def document_shares(self) -> np.ndarray:
        """For each word, the share of documents that have it."""
        total = int(self.documents[-1]) + 1
        ones = np.ones(len(self.tokens), dtype=bool)
        return np.diff(sparse.csr_array((ones, (self.tokens, self.documents))).indptr) / total

    def cooccurrences(self, window: int) -> sparse.csr_array:
        """How often two words share a window of that many words, centred on one of them."""
        size = len(self.words)
        total = sparse.csr_array((size, size), dtype=np.float32)
        for gap in range(1, window // 2 + 1):
            left, right = self.tokens[:-gap], self.tokens[gap:]
            kept = (self.documents[:-gap] == self.documents[gap:]) & (left != right)
            ones = np.ones(kept.sum(), dtype=np.float32)
            total += sparse.csr_array((ones, (left[kept], right[kept])), shape=total.shape)
        return (total + total.T).tocsr()


def build_corpus(documents: Iterable[list[Token]], language: str) -> Corpus:
    numbers: dict[Token, int] = defaultdict(count().__next__)
    texts = [np.fromiter(map(numbers.__getitem__, text), np.int32, len(text)) for text in documents]
    running = np.concatenate([np.empty(0, np.int32), *texts])
    places = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])
    written = [(token, "", "") if isinstance(token, str) else token for token in numbers]
    analysed = [(form.lower(), lemma, tag) for form, lemma, tag in written]

    forms: Counter[str] = Counter()
    untagged: Counter[str] = Counter()
    for (form, lemma, _), times in zip(written, np.bincount(running).tolist(), strict=True):
        forms[form.lower()] += times
        if not lemma:
            untagged[form] += times
    stop = function_words(language) or frozenset(
        form for form, _ in forms.most_common(_COMMONEST) if len(form) <= _SHORT
    )
    kept = ~_in_english_passage([form for form, _, _ in analysed], running, stop)
    uses = np.bincount(running[kept], minlength=len(analysed)).tolist()
    lemmas = _content_lemmas(analysed, uses, stop, lemmatise(untagged, language))
    words = _vocabulary(lemmas, uses)

    index = {term_key(word): number for number, word in enumerate(words)}
    renumbered = [index[term_key(lemma)] if lemma else -1 for lemma in lemmas]
    for (form, _, _), number in zip(analysed, renumbered, strict=True):
        if number >= 0:
            index.setdefault(term_key(form), number)
    tokens = np.array(renumbered, dtype=np.int32)[running]
    kept &= tokens >= 0
    return Corpus(
        language, words, np.bincount(tokens[kept]), tokens[kept], places[kept], index, forms
    )


def _in_english_passage(forms: list[str], running: np.ndarray, stop: frozenset[str]) -> np.ndarray:
    """Technical texts quote English abstracts and titles, whose words are no translations."""
    english = function_words("en") - stop
    votes = np.array([(len(f) > 1 and f in english) - (f in stop) for f in forms], dtype=np.int8)
    return convolve1d(votes[running], np.ones(_PASSAGE, np.int8), mode="constant") >= 2


def _content_lemmas(
    analysed: list[tuple[str, str, str]],
    uses: list[int],
    stop: frozenset[str],
    guessed: dict[str, str],
) -> list[str]:
    """The lemma of each (form, lemma, tag), or "" for a function word or an unused one."""

    def content_lemma(form: str, given: str, tag: str) -> str:
        lemma = given or guessed[form]
        is_content = tag in _CONTENT_TAGS if tag else form not in stop and lemma not in stop
        return lemma if is_content and len(lemma) > 1 and term_key(lemma) else ""

    return [content_lemma(*token) if n else "" for token, n in zip(analysed, uses, strict=True)]


def _vocabulary(lemmas: list[str], uses: list[int]) -> list[str]:
    spellings: dict[str, dict[str, int]] = defaultdict(dict)
    for lemma, times in zip(lemmas, uses, strict=True):
        if lemma:
            variants = spellings[term_key(lemma)]
            variants[lemma] = variants.get(lemma, 0) + times
    ranked = sorted((-sum(s.values()), max(s, key=s.__getitem__)) for s in spellings.values())
    return [word for _, word in ranked]
