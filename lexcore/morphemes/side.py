"""One language of an alignment: its corpus, split into morphemes and lexemes."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from lexcore.morphemes.corpus import Corpus
from lexcore.morphemes.keys import Split, is_bound, letters, term_key
from lexcore.morphemes.lemmas import is_known
from lexcore.morphemes.measures import Matrix, from_cells, widened
from lexcore.morphemes.splitting import Splitter


class Use(NamedTuple):
    """A morpheme in a word, all by number."""

    morpheme: int
    word: int
    lexeme: int


class Side:
    """`units` are the corpus's words, then the lexemes that never stand alone in it.

    `corrections`, by `term_key`, overrule the splitter; an empty list keeps a word whole.
    """

    def __init__(
        self, corpus: Corpus, affixes: frozenset[str], corrections: Mapping[str, list[Split]]
    ) -> None:
        self.corpus, self.corrections = corpus, corrections
        self.affixes = affixes | {s.morpheme for splits in corrections.values() for s in splits}
        self.splitter = Splitter(self.affixes, self._is_word)
        self.splits = [self.split(word) for word in corpus.words]
        self.units = list(corpus.words)
        self._lexemes: dict[str, int] = {}

        sure = [(word, split) for word, splits in enumerate(self.splits) for split in splits]
        self.sure_morphemes = {split.morpheme for _, split in sure}
        cuts = [(word, cut) for word in range(len(corpus.words)) for cut in self._other_cuts(word)]
        # A morpheme that is in no sure split rests on the words that merely begin or end with it.
        used = sure + [(w, cut) for w, cut in cuts if cut.morpheme not in self.sure_morphemes]
        self.morphemes = list(dict.fromkeys(split.morpheme for _, split in used))
        self.morpheme_index = {morpheme: row for row, morpheme in enumerate(self.morphemes)}
        self.uses = [self._use(word, split) for word, split in used]
        self.possible_uses = [self._use(word, split) for word, split in sure + cuts]
        self.cooccurrences = cache(self._cooccurrences)

    def split(self, word: str) -> list[Split]:
        corrected = self.corrections.get(term_key(word))
        return self.splitter.split(word) if corrected is None else corrected

    def find_unit(self, text: str) -> int | None:
        word = None if is_bound(text) else self.corpus.find(text)
        return self._lexemes.get(text) if word is None else word

    def counts(self, column: str, uses: list[Use] | None = None) -> Matrix:
        """Morphemes by units: occurrences with each "word" or each "lexeme"."""
        times = self.corpus.counts
        cells = [(use.morpheme, getattr(use, column), times[use.word]) for use in uses or self.uses]
        return from_cells(cells, (len(self.morphemes), len(self.units)))

    @cached_property
    def spellings(self) -> np.ndarray:
        """The `letters` of each word."""
        return np.array([letters(word) for word in self.corpus.words], dtype=object)

    def unit_counts(self) -> np.ndarray:
        """A lexeme that never stands alone counts once."""
        bound = np.ones(len(self.units) - len(self.corpus.words))
        return np.concatenate([self.corpus.counts, bound]).astype(np.float32)

    def _cooccurrences(self, window: int) -> Matrix:
        return widened(self.corpus.cooccurrences(window), (len(self.units), len(self.units)))

    def _is_word(self, text: str) -> bool:
        if is_known(text, self.corpus.language):
            return True
        # Crawled text is full of fragments, so a rare unknown string is no evidence.
        word = self.corpus.find(text)
        return word is not None and len(text) > 4 and self.corpus.counts[word] > 2

    def _other_cuts(self, word: int) -> list[Split]:
        text = self.corpus.words[word]
        if term_key(text) in self.corrections:
            return []
        return [cut for cut in self.splitter.cuts(text) if cut not in self.splits[word]]

    def _use(self, word: int, split: Split) -> Use:
        lexeme = self.find_unit(split.lexeme)
        if lexeme is None:
            lexeme = self._lexemes[split.lexeme] = len(self.units)
            self.units.append(split.lexeme)
        return Use(self.morpheme_index[split.morpheme], word, lexeme)
