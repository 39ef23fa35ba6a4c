import logging

from django.db.models.functions import Now

from models_app.models import Job

logger = logging.getLogger(__name__)


def send_job(job: Job) -> bool:
    """Tell the workers of a queued job. If the broker is away, a later sweep tries again."""
    from lexgrade.celery import announce  # Celery is large, and most web processes never send.

    try:
        announce(job.pk, job.queue)
    except Exception as error:
        logger.warning("The broker did not take job %s: %s", job.pk, error)
        return False
    Job.objects.filter(pk=job.pk).update(sent_at=Now())
    return True
