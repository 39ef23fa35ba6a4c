"""Training a grader on rated pairs."""

from collections.abc import Sequence

import numpy as np

from lexcore.errors import InputError
from lexcore.grader.ensemble import fit_ensemble
from lexcore.grader.features import Features, describe
from lexcore.grader.knowledge import Knowledge, gather_knowledge
from lexcore.grader.model import Grader, record_pairs
from lexcore.grader.readers import READERS, Reader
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
    readers, features = _read_with_the_best(inputs, knowledge, language_models, notes, progress)
    progress("Learning from the ratings", 0, 0)
    ensemble = fit_ensemble(features, scores, groups, seed)
    figures = {
        "Rated pairs learnt": len(learnt),
        "Source pairs learnt": sources,
        "Rated pairs found in the taxonomy": int(features.has_senses.sum()),
    }
    names = " and ".join(reader.name for reader in readers) or "no language model"
    notes.append(f"The grader reads pairs with {names}.")
    badges = ["Language model"] if readers else []
    return Trained(Grader(knowledge, readers, ensemble, learnt), figures, notes, badges)


def _read_with_the_best(
    inputs: Inputs, knowledge: Knowledge, size: str, notes: list[str], progress: Progress
) -> tuple[Sequence[Reader], Features]:
    """`auto` goes to the hub only if the vectors come from there, and takes the best it can get."""
    pairs = [row.pair for row in inputs.ratings]
    if size == "auto" and any(source.startswith(HUB) for source in inputs.vectors.values()):
        for name in ("large", "small"):
            try:
                return READERS[name], describe(knowledge, READERS[name], pairs, progress)
            except InputError as error:
                notes.append(f"The {name} language models are left out. {error.message}")
    readers = () if size == "auto" else READERS[size]
    return readers, describe(knowledge, readers, pairs, progress)
