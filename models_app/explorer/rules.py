from datetime import timedelta
from typing import Any

from django.utils import timezone

from annotation.models import Member
from lexcore.entailment.scoring import SpaceModel
from lexcore.errors import InputError
from lexcore.words import word_key
from models_app.explorer.looking import look
from models_app.explorer.tasks import look_at_new_words
from models_app.models import Job, TrainedModel

MAX_WAITING = 20
KEPT = timedelta(days=1)


def ask(
    model: TrainedModel,
    space: SpaceModel,
    *,
    by: Member,
    word1: str,
    lang1: str,
    word2: str = "",
    lang2: str = "",
) -> tuple[dict[str, Any] | None, Job | None]:
    """The answer, or the job that has yet to give it: a new word can be costly."""
    first = lang1 or space.languages[0]
    words = [(first, word_key(word1))] + [(lang2 or first, word_key(word2))] * bool(word2)
    if not all(word for _, word in words):
        raise InputError("Type a word.")
    if not set(space.languages).issuperset(language for language, _ in words):
        raise InputError(f"{model} has only these languages: {', '.join(space.languages)}.")
    if not any(space.needs_job(*word) for word in words):
        return look(space, words), None
    job = _job_for({"model_id": model.pk, "words": [list(word) for word in words]}, by)
    return (job.result, None) if job.is_done else (None, job)


def _job_for(arguments: dict[str, Any], by: Member) -> Job:
    lookups = by.study.jobs.filter(kind=look_at_new_words.name)
    if job := lookups.filter(arguments=arguments).last():
        return job
    if lookups.filter(state__in=Job.ACTIVE).count() >= MAX_WAITING:
        raise InputError(f"{MAX_WAITING} new words are already waiting. Try again shortly.")
    lookups.filter(ended_at__lt=timezone.now() - KEPT).delete()
    title = "Look up " + " and ".join(word for _, word in arguments["words"])
    return look_at_new_words.enqueue(title, study=by.study, by=by.user, **arguments)
