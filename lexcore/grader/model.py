"""A trained grader. It gives no score to a pair that it learnt from."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from lexcore.entailment.entries import entry
from lexcore.grader.ensemble import Ensemble
from lexcore.grader.features import describe
from lexcore.grader.knowledge import Knowledge
from lexcore.grader.readers import Reader
from lexcore.models import RatedPair
from lexcore.progress import Progress, silent
from lexcore.words import Pair, word_key

PAIRS_PER_BLOCK = 20_000
FILE = "grader.json"


@dataclass(frozen=True)
class Grader:
    knowledge: Knowledge
    readers: Sequence[Reader]
    ensemble: Ensemble
    # For each rated pair: its two words in `entry` form, and the number of its source pair.
    learnt: Sequence[tuple[str, str, int]]

    def score(self, pairs: Sequence[Pair], progress: Progress = silent) -> np.ndarray:
        """On the scale of the ratings. NaN for an unknown word or language, or a learnt pair."""
        languages, learnt = set(self.knowledge.languages), self.trained_on(pairs)
        wanted = [
            n for n, p in enumerate(pairs) if {p.lang1, p.lang2} <= languages and not learnt[n]
        ]
        scores = np.full(len(pairs), np.nan)
        for start in range(0, len(wanted), PAIRS_PER_BLOCK):
            rows = wanted[start : start + PAIRS_PER_BLOCK]
            features = describe(self.knowledge, self.readers, [pairs[n] for n in rows], progress)
            scores[rows] = np.where(features.is_known, self.ensemble.predict(features), np.nan)
        return scores

    def trained_on(self, pairs: Sequence[Pair]) -> list[bool]:
        """True also for a pair that joins two languages' words for one learnt source pair."""
        as_first: dict[str, set[int]] = {}
        as_second: dict[str, set[int]] = {}
        for first, second, source in self.learnt:
            as_first.setdefault(first, set()).add(source)
            as_second.setdefault(second, set()).add(source)
        return [
            not as_first.get(first, set()).isdisjoint(as_second.get(second, set()))
            for first, second in map(_entries, pairs)
        ]

    def save(self, folder: Path) -> None:
        self.knowledge.save(folder)
        self.ensemble.save(folder)
        (folder / FILE).write_text(json.dumps({"readers": self.readers, "learnt": self.learnt}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        stored = json.loads((folder / FILE).read_bytes())
        readers = [Reader(*reader) for reader in stored["readers"]]
        return cls(Knowledge.load(folder), readers, Ensemble.load(folder), stored["learnt"])


def record_pairs(ratings: Sequence[RatedPair]) -> list[tuple[str, str, int]]:
    """Ratings that name no source pair count as aligned by row, language beside language."""
    rows: Counter[tuple[str, str]] = Counter()
    numbers: dict[str | int, int] = {}
    learnt = []
    for pair, _, source in ratings:
        rows[pair.lang1, pair.lang2] += 1
        number = numbers.setdefault(source or rows[pair.lang1, pair.lang2], len(numbers))
        learnt.append((*_entries(pair), number))
    return learnt


def _entries(pair: Pair) -> tuple[str, str]:
    return entry(pair.lang1, word_key(pair.word1)), entry(pair.lang2, word_key(pair.word2))
