"""What a model's figure on a data set is compared with."""

import math
from statistics import fmean

import numpy as np

from annotation.models import Dataset
from evaluation.scoring.gold import Gold
from lexcore.agreement import Figure, Ratings, split_half
from lexcore.benchmarks import MONOLINGUAL, graded_set
from lexcore.catalogue import is_present
from lexcore.metrics.ranks import Floats
from lexcore.words import word_key

HYPERLEX_SIZE = 2616


def human_figures(dataset: Dataset) -> tuple[Figure, Figure]:
    """Mean-IAA and the ceiling of a whole release. Nobody rated the pairs of a derived set."""
    if dataset.kind != Dataset.Kind.RELEASE:
        return Figure(), Figure()
    record = dataset.release.record
    if record["basis"] == "ratings":
        mean = record["agreement"]["independent"]["mean"]
        reliability = record["agreement"].get("reliability") or {}
        ceiling = Figure(reliability.get("ceiling"), reliability.get("ceiling_interval"))
        return Figure(mean["value"], mean["interval"]), ceiling
    # The agreement of given scores is a citation, but their single ratings give a ceiling.
    ratings = dataset.release.content["ratings"]
    if not ratings:
        return Figure(), Figure()
    positions, names, scores = zip(*ratings, strict=True)
    found = split_half(Ratings.of(np.unique(names, return_inverse=True)[1], positions, scores))
    return Figure(), Figure(found.ceiling, found.ceiling_interval) if found else Figure()


def copied_scores(gold: Gold) -> Floats:
    """Each row's score in the source language, as a prediction. All NaN for that language."""
    dataset, study = gold.dataset, gold.dataset.study
    scores: dict[int, float] = {}
    if {dataset.lang1, dataset.lang2} != {study.source_language}:
        releases = study.datasets.filter(kind=Dataset.Kind.RELEASE, lang1=study.source_language)
        given = list(study.pairs.values_list("position", "revision", "score"))
        if latest := releases.last():
            then = dict(latest.release.part("revisions"))
            released = ((row.sources[0], float(row.score)) for row in latest.rows())
            given[:0] = [(at, then.get(at, 0), score) for at, score in released]
        # A source pair whose words were replaced is another pair, with another score.
        ours = dict(dataset.release.part("revisions"))
        scores = {
            at: score
            for at, revision, score in given
            if score is not None and revision == ours.get(at, 0)
        }
    known = ([scores[source] for source in row.sources if source in scores] for row in gold.rows)
    return np.array([fmean(each) if each else math.nan for each in known])


def same_benchmark(gold: Gold) -> str:
    """The published set with just these pairs and scores, so that papers' figures apply to it."""
    dataset, name = gold.dataset, gold.dataset.lang1
    could_be = name == dataset.lang2 and name in MONOLINGUAL and dataset.size == HYPERLEX_SIZE
    if not (could_be and is_present("hyperlex")):
        return ""
    published = graded_set(name)
    ours, theirs = (
        [(word_key(pair.word1), word_key(pair.word2)) for pair in pairs]
        for pairs in (gold.pairs, published.pairs)
    )
    return name if ours == theirs and np.allclose(gold.scores, published.scores) else ""
