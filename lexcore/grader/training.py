"""Training a grader on rated pairs."""

from collections.abc import Sequence

import numpy as np

from lexcore.errors import InputError
from lexcore.grader.ensemble import fit_ensemble
from lexcore.grader.features import describe
from lexcore.grader.knowledge import gather_knowledge
from lexcore.grader.model import Grader, record_pairs
from lexcore.grader.readers import READERS, Reader, fetch_reader
from lexcore.models import Inputs, Trained
from lexcore.progress import Progress
from lexcore.vectors.sources import HUB

FEWEST_PAIRS = 20


def train_grader(inputs: Inputs, language_models: str, seed: int, progress: Progress) -> Trained:
    learnt = record_pairs(inputs.ratings)
    groups = np.array([source for _, _, source in learnt])
    scores = np.array([row.score for row in inputs.ratings])
    if (sources := len(set(groups))) < FEWEST_PAIRS:
        raise InputError(
            f"The grader needs at least {FEWEST_PAIRS} rated source pairs, and has {sources}."
        )
    if scores.min() == scores.max():
        raise InputError(f"Every pair has the score {scores[0]:g}, so there is nothing to learn.")
    knowledge, notes = gather_knowledge(inputs, progress)
    readers = _choose_readers(inputs, language_models, notes, progress)
    features = describe(knowledge, readers, [row.pair for row in inputs.ratings], progress)
    progress("Learning from the ratings", 0, 0)
    ensemble = fit_ensemble(features, scores, groups, seed)
    figures = {
        "Rated pairs learnt": len(learnt),
        "Source pairs learnt": sources,
        "Rated pairs found in the taxonomy": int(features.has_senses.sum()),
    }
    names = " and ".join(reader.name for reader in readers) or "no language model"
    notes.append(f"The grader reads pairs with {names}.")
    return Trained(Grader(knowledge, readers, ensemble, learnt), figures, notes)


def _choose_readers(
    inputs: Inputs, size: str, notes: list[str], progress: Progress
) -> Sequence[Reader]:
    """`auto` goes to the hub only if the vectors come from there, and takes the best it can get."""
    if size != "auto":
        return READERS[size]
    if any(source.startswith(HUB) for source in inputs.vectors.values()):
        for name, readers in READERS.items():
            try:
                for reader in readers:
                    fetch_reader(reader, progress)
            except InputError as error:
                notes.append(f"The {name} language models are left out. {error.message}")
            else:
                return readers
    return ()
