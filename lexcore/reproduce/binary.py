"""Table 4 of the entailment paper: cross-lingual detection of hypernyms."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from lexcore.benchmarks import BINARY, binary_set
from lexcore.commands.console import Report
from lexcore.errors import InputError
from lexcore.metrics.scoring import best_threshold, score_binary
from lexcore.models import Scorer
from lexcore.reproduce import entailment
from lexcore.reproduce.entailment import Experiment
from lexcore.reproduce.results import Row, keep_predictions, results_table

LANGUAGES = ("en", "fr", "ru", "ar")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    entailment.add_arguments(parser, [model for model in entailment.MODELS if model != "lear"])


def run(args: argparse.Namespace) -> Report:
    vectors = entailment.chosen_vectors(args, LANGUAGES)
    datasets = [name for name in BINARY if name.split("-")[0] in vectors]
    if not datasets:
        raise InputError("The binary sets need vectors for fr, ru or ar beside en.")
    sets = (binary_set(name, part) for name in datasets for part in ("train", "test"))
    experiment = Experiment(args, vectors, [pair for part in sets for pair in part.pairs])
    rows = []
    for model in args.models:
        if model == "clear-bilingual":
            for language in list(vectors)[1:]:
                scorers = [experiment.bilingual(language)]
                own = [name for name in datasets if name.startswith(language)]
                rows += [_measure(model, scorers, name, args.predictions) for name in own]
        else:
            scorers = experiment.candidates(model)
            rows += [_measure(model, scorers, name, args.predictions) for name in datasets]
    lines = [results_table("Accuracy", rows, "binary"), "", "Coverage is in brackets."]
    return Report([row._asdict() for row in rows], "\n".join(lines + experiment.notes))


def _measure(model: str, candidates: Sequence[Scorer], dataset: str, folder: Path | None) -> Row:
    """The train part alone picks the threshold, and the better of several candidates."""
    train, test = binary_set(dataset, "train"), binary_set(dataset, "test")

    def tune(scorer: Scorer) -> tuple[float, float, Scorer]:
        scores = scorer.score(train.pairs)
        threshold = best_threshold(train.labels, scores)
        accuracy = score_binary(train.labels, scores, threshold, resamples=0).value
        return accuracy or 0, threshold, scorer

    _, threshold, scorer = max(map(tune, candidates), key=lambda tuned: tuned[0])
    scores = scorer.score(test.pairs)
    score = score_binary(test.labels, scores, threshold, resamples=0)
    row = Row(model, dataset, "test", "accuracy", score.value, score.coverage)
    keep_predictions(folder, row, test.pairs, scores)
    return row
