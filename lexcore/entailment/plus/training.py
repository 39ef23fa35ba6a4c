"""`clear-plus`, from inputs to a model."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from lexcore.entailment.entries import entry
from lexcore.entailment.input_space import file_notes, load_languages, open_sources
from lexcore.entailment.lexicon import DICTIONARY, Lexicon, gather
from lexcore.entailment.pair_lists import fetch_resources
from lexcore.entailment.plus.model import PlusModel, complete, learn_map
from lexcore.entailment.plus.senses import add_weighted_wordnet
from lexcore.entailment.plus.settings import PlusSettings
from lexcore.entailment.plus.transfer import list_translations, translate_words, usable_listings
from lexcore.entailment.space import Space
from lexcore.entailment.specialisation import (
    no_translations,
    pair_counts,
    require_constraints,
    require_vectors,
    train_rows,
)
from lexcore.models.inputs import RELATIONS, Inputs
from lexcore.models.protocol import Trained
from lexcore.progress import Progress
from lexcore.vectors.files import WordVectors
from lexcore.vectors.loading import lengths, unit

SPECIALISED_DIMENSIONS = 256
INPUT_DIMENSIONS = 128


def train_plus(
    inputs: Inputs, settings: PlusSettings, progress: Progress, checkpoint_dir: Path | None = None
) -> Trained[PlusModel]:
    require_vectors(inputs)
    fetch_resources(inputs, progress)
    lexicon = gather(replace(inputs, wordnet=False, dictionaries=()), progress)
    if inputs.wordnet:
        add_weighted_wordnet(lexicon, np.random.default_rng(settings.seed))
    listings = list_translations(lexicon, inputs)
    figures = lexicon.overlap(inputs.benchmark, exclude=settings.exclude_benchmark)
    vectors = load_languages(
        inputs.vectors, lexicon.numbers, inputs.benchmark, settings.max_words, progress
    )
    notes, trained = file_notes(vectors), []

    def train(part: WordVectors, pairs: dict[str, np.ndarray]) -> None:
        train_rows(part.matrix, pairs, settings, progress, checkpoint_dir)

    source, *targets = inputs.vectors
    pairs = _constraints(lexicon, source, vectors[source].words)
    require_constraints(lexicon, pairs)
    known = _specialise(vectors[source], pairs, settings, train)
    maps = {source: learn_map(known, vectors[source])}
    parts = {source: complete(known, vectors[source], maps[source])}
    trained.append(pairs)
    for done, language in enumerate(targets):
        progress("Carrying over to the target languages", done, len(targets))
        own = vectors.pop(language)
        used = usable_listings(listings[language], lexicon, source, parts[source].words)
        translated = translate_words(used, lexicon, parts[source].matrix, own)
        if translated is None:
            raise no_translations(source, language)
        maps[language] = learn_map(translated, own)
        parts[language] = complete(translated, own, maps[language])
        pairs = _constraints(lexicon, language, parts[language].words)
        if any(map(len, pairs.values())):
            train(parts[language], pairs)
        trained.append(pairs | {DICTIONARY: used.targets})
    counts = {r: sum(len(some.get(r, ())) for some in trained) for r in lexicon.codes}
    weights = {f"map-{language}": affine for language, affine in maps.items()}
    model = PlusModel(Space.join(parts), open_sources(inputs.vectors), True, weights)
    return Trained(model, figures | pair_counts(lexicon, counts), notes)


def _constraints(lexicon: Lexicon, language: str, words: list[str]) -> dict[str, np.ndarray]:
    rows = lexicon.places(entry(language, word) for word in words)
    return {relation: lexicon.pairs_at(relation, rows) for relation in RELATIONS}


def _specialise(
    inputs: WordVectors,
    pairs: dict[str, np.ndarray],
    settings: PlusSettings,
    train: Callable[[WordVectors, dict[str, np.ndarray]], None],
) -> WordVectors:
    """The constrained words. A cosine between them mixes the specialised and the input cosine."""
    used = np.flatnonzero(np.bincount(np.concatenate(list(pairs.values())).ravel()))
    centred = inputs.matrix - inputs.matrix[used].mean(axis=0)
    axes = np.linalg.eigh(centred[used].T @ centred[used])[1][:, ::-1]
    moved = WordVectors(inputs.words, unit(centred @ axes[:, :SPECIALISED_DIMENSIONS]))
    train(moved, pairs)
    specialised = (1 - settings.input_share) ** 0.5 * unit(moved.matrix[used])
    kept = settings.input_share**0.5 * unit(centred[used] @ axes[:, :INPUT_DIMENSIONS])
    generality = lengths(moved.matrix[used])[:, None] ** settings.generality_weight
    words = [inputs.words[row] for row in used]
    return WordVectors(words, np.hstack([specialised, kept]) * generality)
