"""A job's changes of state. Each is one conditional update, so racing workers cannot both win."""

import uuid

from django.db.models import F
from django.db.models.functions import Now

from annotation.models import Member, Role
from lexcore.errors import InputError
from models_app.jobs.sending import send_job, send_on_commit
from models_app.models.job import Job, Queue, Worker

State = Job.State
NO_PROGRESS = {"stage": "", "share_done": None, "seconds_left": None}


def claim_job(job_id: int, worker: Worker | None) -> Job | None:
    """The job, now running under a claim of its own; None unless it was queued."""
    claim = uuid.uuid4()
    # After a restore, an old message may name another queue's job.
    queues = [worker.queue] if worker else Queue.values
    Job.objects.filter(pk=job_id, state=State.QUEUED, queue__in=queues).update(
        state=State.RUNNING,
        worker=worker,
        claim=claim,
        attempts=F("attempts") + 1,
        started_at=Now(),
    )
    return Job.objects.filter(pk=job_id, claim=claim).first()


def release_job(job: Job, cause: str, attempts: int) -> None:
    """Queue again a job whose run was cut off, or fail it if it has had that many attempts."""
    run = Job.objects.filter(pk=job.pk, claim=job.claim, state=State.RUNNING)
    if job.attempts >= attempts:
        run.update(state=State.FAILED, ended_at=Now(), error=cause)
    elif run.update(state=State.QUEUED, claim=None, worker=None, sent_at=None, **NO_PROGRESS):
        send_job(job)


def cancel_job(job: Job) -> bool:
    """Whether it was still queued or running. Its worker stops it within a second."""
    active = Job.objects.filter(pk=job.pk, state__in=Job.ACTIVE)
    return bool(active.update(state=State.CANCELLED, ended_at=Now()))


def check_may_control(job: Job, by: Member) -> None:
    """Who may cancel it or try it again. The system's own jobs are open to the whole team."""
    if by.role != Role.MANAGER and job.by_id not in (None, by.user_id):
        raise InputError("Only the person who started this job, or a manager, can do that.")


def retry_job(job: Job) -> None:
    ended = Job.objects.filter(pk=job.pk, state__in=[State.FAILED, State.CANCELLED])
    fresh = {"claim": None, "attempts": 0, "error": "", "sent_at": None, "ended_at": None}
    if not ended.update(state=State.QUEUED, losses={}, **fresh, **NO_PROGRESS):
        raise InputError("Only a job that failed or was cancelled can be tried again.")
    send_on_commit(job)
