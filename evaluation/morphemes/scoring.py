"""Scores each finished aligner on each gold list of its languages."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction

from annotation.models import Study
from evaluation.models import AlignmentResult
from lexcore import __version__
from lexcore.languages import language_name
from lexcore.morphemes.scoring import group_gold
from lexcore.morphemes.settings import METHODS
from lexcore.progress import Progress
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models import Aligner
from models_app.models.job import Queue


@job_kind("score-aligner", Queue.LONG)
def score_aligner(run: Run) -> None:
    # The aligner or the gold list may be removed at any time, and the result with it.
    wanted = AlignmentResult.objects.filter(job=run.job)
    if result := wanted.select_related("gold", "aligner__study").first():
        rows = list(_score(result, run.progress))
        with run.finishing():
            wanted.update(rows=rows, software=__version__)


@transaction.atomic
def queue_missing(study: Study) -> None:
    # The lock keeps a new aligner and a new gold list from missing each other.
    Study.objects.select_for_update(no_key=True).get(pk=study.pk)
    done = set(AlignmentResult.objects.filter(gold__study=study).values_list("gold", "aligner"))
    aligners = list(study.aligners.exclude(ready_at=None))
    for gold in study.gold_lists.defer("pairs"):
        for aligner in aligners:
            if aligner.language == gold.language and (gold.pk, aligner.pk) not in done:
                job = score_aligner.enqueue(f"Score {aligner} on {gold}", study=study)
                AlignmentResult.objects.create(gold=gold, aligner=aligner, job=job)


def enter_aligner(aligner: Aligner, **signal: Any) -> None:
    queue_missing(aligner.study)


def _score(result: AlignmentResult, progress: Progress) -> Iterator[dict[str, Any]]:
    """From the inputs anew, since the stored result had the gold items in its dictionary."""
    from lexcore.morphemes.trials import try_methods
    from models_app.aligners.loading import load_aligner_inputs

    gold, forward = result.gold, load_aligner_inputs(result.aligner, progress)
    backward = [pair[::-1] for pair in gold.pairs]
    methods = METHODS[gold.task]
    for direction, pairs in ((forward, gold.pairs), (forward.reversed(), backward)):
        source, target = direction.source.corpus.language, direction.target.corpus.language
        for done, trial in enumerate(try_methods(direction, gold.task, methods, group_gold(pairs))):
            progress(f"Scoring from {language_name(source)}", done + 1, len(methods))
            yield {
                "source": source,
                "target": target,
                "method": trial.method,
            } | trial.outcome.figures()
