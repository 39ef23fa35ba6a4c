"""Which workers are alive, and the sweep that recovers the jobs of those that are not.

Times come from the database's clock, since the machines' clocks may differ.
"""

import os
import socket
from datetime import timedelta
from pathlib import Path

import psutil
from django.db.models import QuerySet
from django.db.models.functions import Now

from models_app.jobs.rules import release_job
from models_app.jobs.sending import send_jobs
from models_app.models import Job, Worker

RENEW_SECONDS = 5
LEASE = timedelta(seconds=30)
DELIVERY = timedelta(seconds=10)
ATTEMPTS = 5
LOST = f"Its worker stopped {ATTEMPTS} times while running it."


def new_worker(queue: str) -> Worker:
    return Worker(queue=queue, machine=_this_machine(), pid=os.getpid())


def renew_lease(worker: Worker) -> None:
    """This also brings back a worker that a sweep took for dead."""
    worker.seen_at = Now()
    worker.save()


def live_workers() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__gte=Now() - LEASE)


def queues_without_worker() -> list[str]:
    """The queues in which jobs wait with nobody to run them."""
    waiting = Job.objects.filter(state__in=Job.ACTIVE).exclude(
        queue__in=live_workers().values("queue")
    )
    return list(waiting.order_by("queue").values_list("queue", flat=True).distinct())


def sweep() -> None:
    """Queue again the jobs of dead workers, and send those that the broker never took."""
    # On this machine there is no need to wait for the lease to run out.
    neighbours = Worker.objects.filter(machine=_this_machine())
    gone = [worker.pk for worker in neighbours if not _is_running(worker.pid)]
    expired = Worker.objects.filter(seen_at__lt=Now() - LEASE)
    if (dead := Worker.objects.filter(pk__in=gone) | expired).exists():
        dead.delete()
    for job in Job.objects.filter(state=Job.State.RUNNING, worker=None):
        release_job(job, LOST, ATTEMPTS)
    send_jobs(Job.objects.filter(sent_at=None))


def sweep_while_idle(worker: Worker) -> None:
    """An idle worker holds no job, and a job that waits in its queue has lost its message."""
    for job in worker.jobs.filter(state=Job.State.RUNNING):
        release_job(job, LOST, ATTEMPTS)
    send_jobs(Job.objects.filter(queue=worker.queue, sent_at__lt=Now() - DELIVERY))


def _this_machine() -> str:
    """Equal for processes that see the same process ids. Containers may share a host name."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()} {namespace.stat().st_ino if namespace.exists() else ''}"


def _is_running(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return isinstance(error, psutil.AccessDenied)
