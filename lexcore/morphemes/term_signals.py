"""Shortlists target words for a source word, and gathers the evidence for each."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lexcore.morphemes.direction import Direction
from lexcore.morphemes.measures import presence
from lexcore.morphemes.ranking import Rankings
from lexcore.morphemes.resemblance import Resemblance
from lexcore.morphemes.settings import LIST_LENGTH
from lexcore.morphemes.word_contexts import WordContexts
from lexcore.morphemes.word_formation import WordFormation

# The places on a shortlist that each kind of evidence fills for certain.
_PLACES = {"context": 40, "alike": 20, "family": 15, "composed": 10}


class Shortlists(NamedTuple):
    """Each array is source words by candidates."""

    candidates: np.ndarray
    listed: np.ndarray  # Whether the dictionary gives the candidate. No signal reads this.
    signals: dict[str, np.ndarray]


class TermSignals:
    def __init__(self, direction: Direction, morphemes: Rankings, *, with_spelling: bool) -> None:
        source, target = direction.source.corpus, direction.target.corpus
        size = len(source.words), len(target.words)
        self._formation = WordFormation(direction, morphemes)
        self._resemblance = Resemblance(direction) if with_spelling else None
        seeds = direction.links
        if self._resemblance:
            seeds = presence(seeds + self._resemblance.cognates)
        self._contexts = WordContexts(direction, seeds)
        self._links = direction.links[: size[0], : size[1]]
        # Source counts as they would be in a corpus of the target's size.
        self._expected = source.counts * (len(target.tokens) / len(source.tokens))
        self._counts = source.counts, target.counts
        self._spreads = np.log(source.document_shares()), np.log(target.document_shares())
        transfer = direction.transfer[: size[0], : size[1]]
        self._claims = sparse.csr_array(transfer.multiply(self._expected[:, None]))

    def shortlist(self, words: np.ndarray) -> Shortlists:
        cosines = self._contexts.similarity(words)
        wide = {
            "contexts": cosines - self._contexts.hubness / 2,
            "exact": np.stack([self._formation.exact(word) for word in words]),
            "listed": self._links[words].toarray(),
            "claimed": self._claims.sum(axis=0) - self._claims[words].toarray(),
        }
        gap = np.abs(np.log(self._expected[words, None]) - np.log(self._counts[1])).astype("f")
        wide["context"] = wide["contexts"] / np.maximum(cosines.max(axis=1, keepdims=True), 1e-6)
        wide["composed"] = wide["exact"]
        if self._resemblance:
            families = np.stack([self._formation.family(word) for word in words])
            wide["family"], wide["families"] = families[:, 0], families[:, 1]
            wide["approximate"] = self._formation.approximate(words)
            wide["composed"] = wide["exact"] + wide["approximate"]
            wide["alike"] = self._resemblance.likeness(words)
        candidates = _choose(wide, gap)
        near = {name: np.take_along_axis(values, candidates, 1) for name, values in wide.items()}
        signals = self._usage_signals(words, candidates, near)
        if self._resemblance:
            signals |= self._resemblance.signals(words, candidates, near["alike"], near["listed"])
            signals |= {
                "family": near["family"],
                "families": near["families"],
                "family and alike": near["family"] * signals["alike"],
                "approximate": np.maximum(2.5 * near["approximate"] - 1.5, 0),
            }
        return Shortlists(candidates, near["listed"] > 0, signals)

    def _usage_signals(
        self, words: np.ndarray, candidates: np.ndarray, near: dict[str, np.ndarray]
    ) -> dict[str, np.ndarray]:
        counts, spreads = self._counts[1][candidates], self._spreads[1][candidates]
        gap = np.log(self._expected[words, None] / counts)
        # Contexts say little about a word seen once or twice.
        own_counts = self._counts[0][words, None]
        rarer = np.minimum(own_counts, counts)
        support = np.log(rarer) / 3
        order = np.argsort(0.05 * np.abs(gap) - near["context"], axis=1, kind="stable")
        place = -np.log1p(np.argsort(order, axis=1))
        return {
            "contexts": 10 * near["contexts"],
            "supported contexts": near["context"] * support,
            "place": place,
            "supported place": place * support,
            "exact": near["exact"],
            "frequency": np.log(counts) / 3,
            "frequency gap": gap**2 / 5,
            "rarer": np.maximum(gap, 0),
            "spread": spreads - self._spreads[1].mean(),
            "spread gap": np.abs(self._spreads[0][words, None] - spreads),
            # The share of the candidate's uses that other source words already account for.
            "claimed": np.clip(near["claimed"] / counts, 0, 1),
        }


def _choose(wide: dict[str, np.ndarray], gap: np.ndarray) -> np.ndarray:
    def best(values: np.ndarray, count: int) -> np.ndarray:
        return np.argpartition(-values, min(count, gap.shape[1]) - 1, axis=1)[:, :count]

    kinds = {name: places for name, places in _PLACES.items() if name in wide}
    priority = sum(wide[name] for name in kinds) - 0.1 * gap
    for name, places in kinds.items():
        penalty = 0.05 if name == "context" else 0.01
        np.put_along_axis(priority, best(wide[name] - penalty * gap, places), 100, axis=1)
    return np.sort(best(priority, LIST_LENGTH), axis=1)
