"""Asking for scoring when a model or a data set appears."""

from itertools import combinations_with_replacement
from typing import Any

from django.db import transaction

from annotation.models import Dataset, Study
from evaluation.models import Entry
from evaluation.models.entry import language_pair
from evaluation.tasks import score
from models_app.models import Job, TrainedModel


@transaction.atomic
def queue_scoring(study: Study) -> Job:
    """One job fills every gap, so a job that has not started is enough.

    The lock keeps it from starting until the caller's model or data set is committed.
    """
    waiting = study.jobs.select_for_update().filter(kind=score.name, state=Job.State.QUEUED).first()
    return waiting or score.enqueue("Scoring the leaderboard", study=study, study_id=study.pk)


@transaction.atomic
def score_again(study: Study) -> Job:
    """Also try the entries whose scoring failed."""
    study.entries.exclude(error="").update(error="")
    return queue_scoring(study)


def is_scoring(study: Study) -> bool:
    return study.jobs.filter(kind=score.name, state__in=Job.ACTIVE).exists()


def latest_scoring(study: Study) -> Job | None:
    return study.jobs.filter(kind=score.name).last()


def enter_dataset(dataset: Dataset, **signal: Any) -> None:
    queue_scoring(dataset.study)


def follow_name(instance: TrainedModel, **signal: Any) -> None:
    Entry.objects.filter(model=instance).update(name=instance.name)


def enter_model(model: TrainedModel, **signal: Any) -> None:
    pairs = combinations_with_replacement(model.languages, 2)
    Entry.objects.get_or_create(
        model=model,
        defaults={
            "study": model.study,
            "name": model.name,
            "split": model.split,
            "badges": model.badges,
            "language_pairs": [language_pair(*pair) for pair in pairs],
        },
    )
    queue_scoring(model.study)
