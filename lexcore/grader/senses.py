"""What a word may mean, and how the meanings of two words lie to each other in the taxonomy."""

import math
from collections import defaultdict
from heapq import nlargest
from typing import NamedTuple

from lexcore.grader.knowledge import Knowledge
from lexcore.grader.taxonomy import Node, Taxonomy, Weights, normalised
from lexcore.grader.translation import Candidates, Word

MOST_SENSES = 20
NO_PATH = 20


class Meaning(NamedTuple):
    """Each weight is the chance that the word's intended sense is, or leads to, the node."""

    senses: Weights
    above: Weights
    closely_above: Weights  # Divided by the steps up.
    steps: dict[Node, int]
    parents: Weights
    wholes: Weights
    opposites: Weights
    # Depth, breadth and frequency.
    generality: tuple[float, float, float]


def weigh_senses(knowledge: Knowledge, word: Word, candidates: Candidates) -> Weights:
    """Its translations' senses, above all those that its own wordnet lists."""
    own = knowledge.taxonomy.senses(*word)
    if word.language == knowledge.source:
        return own
    listed: Weights = dict(knowledge.synsets(*word).items())
    weights: Weights = defaultdict(float, own)
    for text, chance in candidates.items():
        for node, share in knowledge.taxonomy.senses(knowledge.source, text, word.pos).items():
            weights[node] += chance * share * (1 + 4 * listed.get(node, 0))
    spare = 0.1 * (sum(weights.values()) or 1)
    for node in listed:
        weights[node] += spare / len(listed)
    return normalised({n: weights[n] for n in nlargest(MOST_SENSES, weights, weights.__getitem__)})


def find_meaning(knowledge: Knowledge, word: Word, candidates: Candidates) -> Meaning:
    taxonomy, senses = knowledge.taxonomy, weigh_senses(knowledge, word, candidates)
    above: Weights = defaultdict(float)
    closely_above: Weights = defaultdict(float)
    steps: dict[Node, int] = {}
    for sense, chance in senses.items():
        for node, height in taxonomy.ancestors(sense).items():
            above[node] += chance
            closely_above[node] += chance / height
            steps[node] = min(height, steps.get(node, NO_PATH))
    generality = (
        sum(above.values()),
        sum(p * math.log1p(len(taxonomy.related(s, "narrower"))) for s, p in senses.items()),
        sum(p * math.log1p(taxonomy.uses(text, "")) for text, p in candidates.items()),
    )
    parents, wholes, opposites = (
        _linked(taxonomy, senses, relation) for relation in ("entailment", "wholes", "antonyms")
    )
    return Meaning(senses, above, closely_above, steps, parents, wholes, opposites, generality)


def compare_meanings(first: Meaning, second: Meaning) -> list[float]:
    lengths = math.sqrt(_overlap(first.above, first.above) * _overlap(second.above, second.above))
    return [
        *_upwards(first, second),
        *_upwards(second, first),
        _overlap(first.senses, second.senses),
        _overlap(first.parents, second.parents),
        _overlap(first.opposites, second.senses),
        _overlap(first.above, second.above) / (lengths or 1),
        *(one - other for one, other in zip(first.generality, second.generality, strict=True)),
    ]


def _upwards(low: Meaning, high: Meaning) -> list[float]:
    reached = [node for node in high.senses if node in low.above]
    return [
        _overlap(low.above, high.senses),
        _overlap(low.closely_above, high.senses),
        _overlap(low.wholes, high.senses),
        min((low.steps[node] for node in reached), default=NO_PATH),
        max((low.above[node] for node in reached), default=0),
        sum(high.senses[node] for node in reached),
        len(low.senses),
        max(low.senses.values(), default=0),
        *low.generality,
    ]


def _linked(taxonomy: Taxonomy, senses: Weights, relation: str) -> Weights:
    weights: Weights = defaultdict(float)
    for sense, chance in senses.items():
        for node in taxonomy.related(sense, relation):
            weights[node] += chance
    return weights


def _overlap(one: Weights, other: Weights) -> float:
    return sum(weight * other[node] for node, weight in one.items() if node in other)
