"""LEAR, CLEAR and TRANS, from inputs to a model."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from lexcore.entailment.input_space import file_notes, input_model, load_languages
from lexcore.entailment.lexicon import DICTIONARY, KEPT_OUT, TRAINED_ON, Lexicon, gather
from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import ClearSettings, LearSettings
from lexcore.entailment.space import Space
from lexcore.errors import InputError
from lexcore.models.inputs import RELATIONS, Inputs
from lexcore.models.protocol import Trained
from lexcore.progress import Progress
from lexcore.vectors.files import WordVectors

_LABELS = {
    "synonyms": "Synonym pairs",
    "antonyms": "Antonym pairs",
    "entailment": "Entailment pairs",
    DICTIONARY: "Dictionary pairs",
}


def train_clear(
    inputs: Inputs, settings: ClearSettings, progress: Progress, checkpoint_dir: Path | None = None
) -> Trained[SpaceModel]:
    require_vectors(inputs)
    lexicon = gather(inputs, progress, target_wordnets=settings.target_wordnets)
    figures = lexicon.overlap(inputs.benchmark, exclude=settings.exclude_benchmark)
    vectors = load_languages(
        inputs.vectors, lexicon.numbers, inputs.benchmark, settings.max_words, progress
    )
    model, notes = input_model(inputs.vectors, vectors), file_notes(vectors)
    del vectors  # The space has its own copy, of up to gigabytes.
    rows = lexicon.places(model.space.entries)
    usable = {relation: lexicon.pairs_at(relation, rows) for relation in lexicon.codes}
    require_constraints(lexicon, usable)
    figures |= pair_counts(lexicon, {relation: len(some) for relation, some in usable.items()})
    notes += _untranslated(inputs, model.space, usable[DICTIONARY])
    train_rows(model.space.matrix, usable, settings, progress, checkpoint_dir)
    return Trained(replace(model, asymmetric=True), figures, notes)


def train_lear(
    inputs: Inputs, settings: LearSettings, progress: Progress, checkpoint_dir: Path | None = None
) -> Trained[SpaceModel]:
    """CLEAR on the source language alone."""
    source = inputs.languages[0]
    monolingual = replace(
        inputs,
        vectors={source: inputs.vectors[source]},
        constraints=[file for file in inputs.constraints if file.language == source],
        dictionaries=(),
    )
    trained = train_clear(monolingual, ClearSettings(**asdict(settings)), progress, checkpoint_dir)
    return replace(trained, languages=[source])


def translate(
    lear: Trained[SpaceModel], inputs: Inputs, settings: LearSettings, progress: Progress
) -> Trained[SpaceModel]:
    """TRANS: each target word takes the vector of one of its translations, drawn at random."""
    progress("Translating", 0, 0)
    source, space = inputs.languages[0], lear.model.space
    lexicon, known = Lexicon(), set(space.entries)
    for dictionary in inputs.dictionaries:
        lexicon.add_dictionary(dictionary, source, known)
    figures = dict(lear.figures)
    overlap = lexicon.overlap(inputs.benchmark, exclude=settings.exclude_benchmark)
    for label in (TRAINED_ON, KEPT_OUT) if inputs.benchmark else ():
        figures[label] = (figures[label] or 0) + (overlap[label] or 0)
    names = [name.split("\t") for name in lexicon.numbers]
    pairs, rows = lexicon.pairs(DICTIONARY), lexicon.places(space.entries)
    has_vector = rows.take(pairs[:, 0]) >= 0
    pairs = np.random.default_rng(settings.seed).permutation(pairs[has_vector])
    chosen: dict[str, dict[str, int]] = {d.language: {} for d in inputs.dictionaries}
    for first, second in pairs.tolist():
        language, word = names[second]
        chosen[language][word] = rows[first]
    if untranslated := [language for language, words in chosen.items() if not words]:
        raise no_translations(source, untranslated[0])
    parts = {
        language: WordVectors(list(words), space.matrix[list(words.values())])
        for language, words in chosen.items()
    }
    sources = {**lear.model.sources, **dict.fromkeys(chosen, "")}
    model = SpaceModel(Space.join(parts | {source: space.part(source)}), sources, asymmetric=True)
    figures[_LABELS[DICTIONARY]] = len(pairs)
    return Trained(model, figures, lear.notes, languages=model.languages)


def require_vectors(inputs: Inputs) -> None:
    used = [*(d.language for d in inputs.dictionaries), *(f.language for f in inputs.constraints)]
    if lacking := sorted(set(used) - inputs.vectors.keys()):
        raise InputError(f"There are word pairs for {', '.join(lacking)}, but no vectors.")


def require_constraints(lexicon: Lexicon, usable: Mapping[str, np.ndarray]) -> None:
    if not any(len(usable[relation]) for relation in RELATIONS):
        count = sum(len(lexicon.codes[relation]) for relation in RELATIONS)
        cause = f"no constraint (of {count:,}) has vectors for both its words"
        raise InputError(f"Nothing to train on: {cause if count else 'there is no constraint'}.")


def no_translations(source: str, language: str) -> InputError:
    return InputError(
        f"There is no dictionary pair for {language} with vectors for both its words. "
        f"Each line of a dictionary gives the word in {source} first."
    )


def pair_counts(lexicon: Lexicon, used: Mapping[str, int]) -> dict[str, float | None]:
    lost = sum(map(len, lexicon.codes.values())) - sum(used.values())
    counts = {_LABELS[relation]: count for relation, count in used.items()}
    return {**counts, "Pairs dropped for lack of a vector": lost}


def train_rows(
    matrix: np.ndarray,
    pairs: Mapping[str, np.ndarray],
    settings: LearSettings,
    progress: Progress,
    checkpoint_dir: Path | None,
) -> None:
    """Specialise in place. The trainer and its checkpoints see only the rows that pairs name."""
    from lexcore.entailment.trainer import specialise

    used = np.zeros(len(matrix), bool)
    for some in pairs.values():
        used[some] = True
    places = (used.cumsum() - 1).astype(np.int32)
    table = matrix[used]
    renumbered = {relation: places[some] for relation, some in pairs.items()}
    specialise(table, renumbered, settings, progress, checkpoint_dir)
    matrix[used] = table


def _untranslated(inputs: Inputs, space: Space, dictionary: np.ndarray) -> list[str]:
    """Notes on languages that nothing links to the source; an error if a dictionary should."""
    notes = []
    for language in list(inputs.vectors)[1:]:
        span = space.span(language)
        if not ((span.start <= dictionary) & (dictionary < span.stop)).any():
            if any(d.language == language for d in inputs.dictionaries):
                raise no_translations(inputs.languages[0], language)
            notes.append(f"No dictionary links {language} to the source language.")
    return notes
