"""Filling the gaps of a study's leaderboard. Running any of this twice changes nothing."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache, partial

import numpy as np
from django.db import transaction

from annotation.models import Dataset, Study
from evaluation.models import Column, Entry, Part, Prediction, Result
from evaluation.models.result import PREDICTION_TYPE, REPLICATE_TYPE
from evaluation.scoring.binary import detect, unscored_binary_sets
from evaluation.scoring.columns import make_columns
from evaluation.scoring.gold import Gold
from lexcore import __version__
from lexcore.metrics.matching import Predictions
from lexcore.metrics.ranks import Floats
from lexcore.metrics.scoring import Score, score_graded
from lexcore.models import Scorer
from lexcore.progress import Progress, silent
from lexcore.tables import PairRow
from lexcore.words import Pair
from models_app.jobs.run import explain
from models_app.training.storing import load_trained

logger = logging.getLogger(__name__)


def current_golds(study: Study) -> list[Gold]:
    datasets = study.datasets.filter(superseded=False).select_related("release", "other_release")
    light = datasets.defer("release__content", "other_release__content")
    return [Gold(dataset) for dataset in light]


def score_study(study: Study, progress: Progress = silent) -> None:
    golds = current_golds(study)
    for done, gold in enumerate(golds):
        progress("Preparing data sets", done, len(golds))
        make_columns(gold)
    entries = list(study.entries.filter(withdrawn=False, error="").select_related("model"))
    for done, entry in enumerate(entries):
        try:
            _fill_gaps(entry, golds, partial(progress, "Scoring", done, len(entries)))
        except Exception as error:  # One broken model must not keep the others off the board.
            logger.exception("Entry %s could not be scored", entry.pk)
            Entry.objects.filter(pk=entry.pk).update(error=explain(error))


def _fill_gaps(entry: Entry, golds: list[Gold], report: partial[None]) -> None:
    scorer = cache(lambda: load_trained(entry.model) if entry.model else _Submitted(entry))
    scored = set(entry.predictions.values_list("dataset_id", flat=True))
    for gold in golds:
        if gold.dataset.pk not in scored and may_enter(entry, gold.dataset):
            report()
            record_predictions(entry, gold, scorer().score(gold.pairs))
    for name in unscored_binary_sets(entry):
        report()
        _store(entry, [detect(entry, scorer(), name)])


def may_enter(entry: Entry, dataset: Dataset) -> bool:
    """A set's test parts take no account of later releases, which a model may have learnt from."""
    if not entry.covers(dataset.lang1, dataset.lang2):
        return False
    releases = [release for release in (dataset.release, dataset.other_release) if release]
    return not entry.split or not any(
        release.edition.releases.filter(number__gt=release.number).exists() for release in releases
    )


def record_predictions(entry: Entry, gold: Gold, predicted: Floats) -> None:
    """An entry that learnt from ratings is scored only on the test part of its split."""
    predicted = np.asarray(predicted, PREDICTION_TYPE)
    scores = [
        (column, score_graded(gold.scores[rows], predicted[rows], gold.groups(rows)))
        for column in gold.columns
        if entry.split in ("", Part(column.part).split_name) and (rows := column.rows)
    ]
    _store(
        entry, scores, [Prediction(entry=entry, dataset=gold.dataset, packed=predicted.tobytes())]
    )


def _store(
    entry: Entry, scores: Iterable[tuple[Column, Score]], predictions: Iterable[Prediction] = ()
) -> None:
    results = [
        Result(
            entry=entry,
            column=column,
            value=score.value,
            low=low,
            high=high,
            coverage=score.covered / score.pairs,
            covered_value=score.covered_value,
            replicates=score.replicates.astype(REPLICATE_TYPE).tobytes(),
            software=__version__,
        )
        for column, score in scores
        for low, high in [score.interval or (None, None)]
    ]
    with transaction.atomic():
        # Its model may have been removed meanwhile.
        if Entry.objects.select_for_update(no_key=True).filter(pk=entry.pk).first():
            Prediction.objects.bulk_create(predictions, ignore_conflicts=True)
            Result.objects.bulk_create(results, ignore_conflicts=True)


class _Submitted(Scorer):
    def __init__(self, entry: Entry) -> None:
        rows = [PairRow(Pair(*row[:5]), row[5]) for row in entry.submission.rows]
        self._predictions = Predictions(rows, entry.name)

    def score(self, pairs: Sequence[Pair]) -> Floats:
        return self._predictions.match(pairs).predicted
