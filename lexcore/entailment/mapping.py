"""XEMB: each target language's vectors rotated onto the source language's."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexcore.entailment.entries import entry
from lexcore.entailment.input_space import file_notes, load_languages, open_sources
from lexcore.entailment.lexicon import DICTIONARY, gather
from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import SeededSettings
from lexcore.entailment.space import Space
from lexcore.entailment.specialisation import require_vectors
from lexcore.errors import InputError
from lexcore.models.inputs import Inputs
from lexcore.models.protocol import Trained
from lexcore.models.settings import setting
from lexcore.progress import Progress
from lexcore.vectors.files import WordVectors
from lexcore.vectors.loading import unit
from lexcore.vectors.sources import is_file

METHODS = ("procrustes", "self-learning")
SEED_PAIRS = 20_000
SELF_LEARNING_WORDS = 5000
SELF_LEARNING_ROUNDS = 5
CSLS_NEIGHBOURS = 10


@dataclass(frozen=True)
class MappingSettings(SeededSettings):
    method: str = setting(
        METHODS[0],
        "Mapping",
        "Procrustes fits the dictionary once. Self-learning goes on to induce its own dictionary.",
        choices=METHODS,
    )


def train_xemb(
    inputs: Inputs, settings: MappingSettings, progress: Progress, _: Path | None
) -> Trained[SpaceModel]:
    require_vectors(inputs)
    source, *targets = inputs.vectors
    generator = np.random.default_rng(settings.seed)
    seeds = _seed_dictionaries(inputs, generator, progress)
    entries = (name for pairs in seeds.values() for pair in pairs for name in pair)
    vectors = load_languages(
        inputs.vectors, entries, inputs.benchmark, settings.max_words, progress
    )
    means = {language: part.matrix.mean(axis=0) for language, part in vectors.items()}
    centred = {language: part.matrix - means[language] for language, part in vectors.items()}
    rotations = {source: np.eye(len(means[source]), dtype=np.float32)}
    figures: dict[str, float | None] = {}
    for done, language in enumerate(targets):
        progress("Mapping", done, len(targets))
        ours, theirs = _seed_rows(seeds[language], vectors, source, language)
        figures[f"Dictionary pairs, {language}"] = len(ours)
        rotations[language] = procrustes(centred[language][theirs], centred[source][ours])
        if settings.method == "self-learning":
            pools = (
                centred[lang][_pool(inputs.vectors[lang], rows)]
                for lang, rows in ((language, theirs), (source, ours))
            )
            rotations[language] = self_learn(rotations[language], *pools)
    mapped = {
        language: WordVectors(part.words, centred.pop(language) @ rotations[language])
        for language, part in vectors.items()
    }
    maps = {f"map-{lang}": np.vstack([r, -means[lang] @ r]) for lang, r in rotations.items()}
    model = SpaceModel(Space.join(mapped), open_sources(inputs.vectors), False, maps)
    return Trained(model, figures, file_notes(vectors))


def procrustes(moving: np.ndarray, fixed: np.ndarray) -> np.ndarray:
    """The orthogonal map that brings each row of `moving` nearest to the same row of `fixed`."""
    left, _, right = np.linalg.svd(unit(moving).T @ unit(fixed), full_matrices=False)
    return left @ right


def self_learn(rotation: np.ndarray, moving: np.ndarray, fixed: np.ndarray) -> np.ndarray:
    """Refit to the words that choose each other under CSLS, which discounts hubs."""
    moving, fixed = unit(moving), unit(fixed)
    for _ in range(SELF_LEARNING_ROUNDS):
        scores = moving @ rotation @ fixed.T
        hubness = _mean_of_best(scores)[:, None] + _mean_of_best(scores.T)
        scores = 2 * scores - hubness
        chosen = scores.argmax(axis=1)
        mutual = scores[np.arange(len(scores)), chosen] == scores.max(axis=0)[chosen]
        rotation = procrustes(moving[mutual], fixed[chosen[mutual]])
    return rotation


def _mean_of_best(scores: np.ndarray) -> np.ndarray:
    count = min(CSLS_NEIGHBOURS, scores.shape[1])
    best = np.partition(np.ascontiguousarray(scores), -count, axis=1)[:, -count:]
    return best.mean(axis=1)


def _pool(source: str, seed_rows: np.ndarray) -> slice | np.ndarray:
    """A file lists its frequent words first. An encoder has only the dictionary's words."""
    if is_file(source):
        return slice(SELF_LEARNING_WORDS)
    return np.unique(seed_rows[:SELF_LEARNING_WORDS])


def _seed_dictionaries(
    inputs: Inputs, generator: np.random.Generator, progress: Progress
) -> dict[str, list[tuple[str, str]]]:
    lexicon = gather(inputs, progress)
    names = list(lexicon.numbers)
    seeds: dict[str, list[tuple[str, str]]] = {language: [] for language in inputs.vectors}
    for first, second in generator.permutation(lexicon.pairs(DICTIONARY)).tolist():
        seeds[names[second].partition("\t")[0]].append((names[first], names[second]))
    # Embedding is slow, and a rotation gains little from more pairs.
    return {
        language: pairs if all(map(is_file, inputs.vectors.values())) else pairs[:SEED_PAIRS]
        for language, pairs in seeds.items()
    }


def _seed_rows(
    seeds: list[tuple[str, str]], vectors: Mapping[str, WordVectors], source: str, target: str
) -> np.ndarray:
    rows = {
        entry(language, word): row
        for language in (source, target)
        for row, word in enumerate(vectors[language].words)
    }
    found = [(rows[a], rows[b]) for a, b in seeds if a in rows and b in rows]
    if not found:
        raise InputError(f"XEMB needs a dictionary for {target} whose words have vectors.")
    return np.array(found).T
