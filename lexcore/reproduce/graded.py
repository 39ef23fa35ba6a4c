"""Figure 4 of the entailment paper: Spearman's ρ on HyperLex and CL-HyperLex."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from lexcore.benchmarks import GRADED, MONOLINGUAL, SPLITS, graded_set, published_split
from lexcore.commands.console import Report
from lexcore.grader.readers import SIZES
from lexcore.metrics.scoring import score_graded
from lexcore.models import RatedPair, Scorer
from lexcore.reproduce import entailment
from lexcore.reproduce.entailment import Experiment
from lexcore.reproduce.results import Row, keep_predictions, progress_of, results_table
from lexcore.splits import TRAINING_PARTS, held_out

GRADERS = ("grader", "grader-en")  # The second learns from English ratings alone.
NEW_WORDS = "new-words"  # Lexical test pairs that share no word with training after translation.
TITLES = {
    "all": "ρ, all pairs",
    "random": "ρ, random test",
    "lexical": "ρ, lexical test",
    NEW_WORDS: "ρ, lexical test, new words",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    entailment.add_arguments(parser, (*entailment.MODELS, *GRADERS))
    parser.add_argument("--language-models", choices=SIZES, default="auto", help="the grader's")


def run(args: argparse.Namespace) -> Report:
    vectors = entailment.chosen_vectors(args, MONOLINGUAL)
    datasets = [name for name in GRADED if set(name.split("-")) <= vectors.keys()]
    experiment = Experiment(args, vectors, [p for name in datasets for p in graded_set(name).pairs])
    rows = [row for model in args.models for row in _model_rows(experiment, model, datasets)]
    tables = [
        results_table(TITLES[split], of_split, split)
        for split in dict.fromkeys(row.split for row in rows)
        for of_split in [[row for row in rows if row.split == split]]
    ]
    text = "\n\n".join([*tables, "\n".join(["Coverage is in brackets.", *experiment.notes])])
    return Report([row._asdict() for row in rows], text)


def _model_rows(experiment: Experiment, model: str, datasets: Sequence[str]) -> Iterator[Row]:
    folder = experiment.args.predictions
    if model in GRADERS:
        for split in SPLITS:
            yield from _grader_rows(experiment, model, split, datasets)
    elif model == "clear-bilingual":
        for number, language in enumerate(list(experiment.inputs.vectors)[1:]):
            # English is reported once, from the first of the bilingual models.
            own = ["en"] * (number == 0) + [language, f"en-{language}"]
            yield from _rows(model, [experiment.bilingual(language)], own, folder)
    elif model not in ("xemb", "trans") or experiment.inputs.dictionaries:
        own = ["en"] if model == "lear" else list(datasets)
        yield from _rows(model, experiment.candidates(model), own, folder)


def _rows(
    model: str, candidates: Sequence[Scorer], datasets: Sequence[str], folder: Path | None
) -> Iterator[Row]:
    for dataset in datasets:
        pairs, gold, _ = graded_set(dataset)
        scores = max(
            (candidate.score(pairs) for candidate in candidates),
            key=lambda scores: score_graded(gold, scores, resamples=0).value or 0,
        )
        for split in TITLES:
            yield measure(model, dataset, split, scores, folder)


def _grader_rows(
    experiment: Experiment, model: str, split: str, datasets: Sequence[str]
) -> Iterator[Row]:
    from lexcore.grader.training import train_grader

    args, parts = experiment.args, published_split(split).parts
    ratings = [
        RatedPair(pair, score, str(source))
        for language in (experiment.inputs.vectors if model == "grader" else ["en"])
        for pair, score, (source,) in zip(*graded_set(language), strict=True)
        if parts.get(source) in TRAINING_PARTS
    ]
    inputs, progress = replace(experiment.inputs, ratings=ratings), progress_of(f"{model}, {split}")
    trained = train_grader(inputs, args.language_models, args.seed, progress)
    experiment.notes += [note for note in trained.notes if note not in experiment.notes]
    # All at once, so that each language model is loaded once.
    tested = [graded_set(name).pairs[n] for name in datasets for n in _rows_of_split(name, split)]
    scored = dict(zip(tested, trained.model.score(tested), strict=True))
    for dataset in datasets:
        scores = np.array([scored.get(pair, np.nan) for pair in graded_set(dataset).pairs])
        for part in (split, NEW_WORDS) if split == "lexical" else (split,):
            yield measure(model, dataset, part, scores, args.predictions)


def measure(model: str, dataset: str, split: str, scores: np.ndarray, folder: Path | None) -> Row:
    """The row for one split, given scores for all of the data set's pairs."""
    pairs, gold, _ = graded_set(dataset)
    chosen = _rows_of_split(dataset, split)
    score = score_graded(np.array(gold)[chosen], scores[chosen], resamples=0)
    row = Row(model, dataset, split, "spearman", score.value, score.coverage)
    keep_predictions(folder, row, [pairs[number] for number in chosen], scores[chosen])
    return row


@cache
def _rows_of_split(dataset: str, split: str) -> np.ndarray:
    pairs, _, sources = graded_set(dataset)
    if split == "all":
        return np.arange(len(pairs))
    parts = published_split("lexical" if split == NEW_WORDS else split)
    return np.flatnonzero(held_out(pairs, sources, parts, new_words_only=split == NEW_WORDS))
