import logging
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Now

from models_app.models import Job

logger = logging.getLogger(__name__)


def send_on_commit(job: Job) -> None:
    # The embedded broker's client would cost each web process 25 MB, so workers send for them.
    if settings.BROKER_URL:
        transaction.on_commit(partial(send_job, job))


def send_jobs(jobs: QuerySet[Job]) -> None:
    for job in jobs.filter(state=Job.State.QUEUED).only("queue")[:500]:
        if not send_job(job):
            return


def send_job(job: Job) -> bool:
    """Tell the workers of a queued job. If the broker is away, a later sweep tries again."""
    from lexgrade.celery import announce  # Most web processes never send.

    try:
        announce(job.pk, job.queue)
    except Exception as error:
        logger.warning("The broker did not take job %s: %s", job.pk, error)
        return False
    Job.objects.filter(pk=job.pk).update(sent_at=Now())
    return True
