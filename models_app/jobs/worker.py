"""A Celery worker for one queue. It runs one job at a time, and keeps its lease meanwhile."""

import logging
import shutil
import threading
import time
from collections.abc import Callable

from django.conf import settings
from django.db import Error, close_old_connections, connection

from annotation.files.imports.staged_ratings import finish_interrupted_imports
from annotation.people.reminders import send_reminders
from lexgrade.celery import POLL_SECONDS, RUN_JOB, app, prepare_broker
from lexgrade.checkpoints import checkpoint_in_background
from models_app.jobs import leases
from models_app.jobs.leftovers import remove_leftovers
from models_app.jobs.process import JobProcess
from models_app.jobs.rules import claim_job, release_job
from models_app.jobs.run import work_folder
from models_app.jobs.sending import send_jobs
from models_app.models.job import Job, Queue

logger = logging.getLogger(__name__)

CHECK_SECONDS = 0.5
IDLE_SECONDS = 3
WARM_SECONDS = 120
CRASHES = 3
CRASHED = (
    f"Its process was killed {CRASHES} times, most likely for lack of memory. "
    "Use fewer words or languages, or a larger machine."
)


class QueueWorker:
    def __init__(self, queue: str) -> None:
        self.row = leases.new_worker(queue)
        self.process: JobProcess | None = None
        self.busy = threading.Lock()
        self.idle_since = time.monotonic()

    def serve(self) -> None:
        prepare_broker()
        checkpoint_in_background()
        leases.renew_lease(self.row)
        app.task(name=RUN_JOB)(self.take)
        app.WorkController(
            queues=[self.row.queue],
            pool_cls="solo",
            concurrency=1,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            # Not sooner: threads that import Celery's parts in different orders can deadlock.
            ready_callback=lambda _: self._start_chores(),
        ).start()

    def take(self, job_id: int) -> None:
        with self.busy:
            close_old_connections()
            if job := claim_job(job_id, self.row):
                try:
                    self._see_through(job)
                finally:
                    self.idle_since = time.monotonic()

    def _start_chores(self) -> None:
        _repeat(self._keep_house, leases.RENEW_SECONDS)
        _repeat(remove_leftovers, 3600)
        if not settings.BROKER_URL:
            _repeat(self._send_new_jobs, POLL_SECONDS)
        if self.row.queue == Queue.SHORT:
            _repeat(finish_interrupted_imports, 30)
            if settings.EMAIL_ENABLED:
                _repeat(send_reminders, 3600)

    def _see_through(self, job: Job) -> None:
        if not (self.process and self.process.is_alive):
            self.process = JobProcess()
        self.process.start(job)
        while not self.process.wait(CHECK_SECONDS):
            if _is_withdrawn(job):
                self._stop_process()
                break
        # Short jobs share a process, since starting one takes longer than most of them.
        if job.queue == Queue.LONG:
            self._stop_process()
        if Job.objects.filter(pk=job.pk, claim=job.claim, state=Job.State.RUNNING).exists():
            release_job(job, CRASHED, CRASHES)
        if not Job.objects.filter(pk=job.pk, state__in=Job.ACTIVE).exists():
            shutil.rmtree(work_folder(job), ignore_errors=True)

    def _stop_process(self) -> None:
        if self.process:
            self.process.stop()
        self.process = None

    def _send_new_jobs(self) -> None:
        send_jobs(Job.objects.filter(queue=self.row.queue, sent_at=None))

    def _keep_house(self) -> None:
        leases.renew_lease(self.row)
        leases.sweep()
        self._tidy_if_idle()

    def _tidy_if_idle(self) -> None:
        if not self.busy.acquire(blocking=False):
            return
        try:
            idle = time.monotonic() - self.idle_since
            if idle > IDLE_SECONDS:
                leases.sweep_while_idle(self.row)
            if idle > WARM_SECONDS:
                self._stop_process()
        finally:
            self.busy.release()


def _repeat(chore: Callable[[], None], seconds: float) -> None:
    """Do it now and at that interval, in a thread that outlasts any failure."""

    def loop() -> None:
        while True:
            try:
                chore()
            except Exception as error:
                logger.warning("%s failed, and will be tried again: %r", chore.__name__, error)
                connection.close()
            time.sleep(seconds)

    threading.Thread(target=loop, daemon=True).start()


def _is_withdrawn(job: Job) -> bool:
    """Whether the job was cancelled, removed, or handed to another worker."""
    ours = Job.objects.filter(pk=job.pk, claim=job.claim).exclude(state=Job.State.CANCELLED)
    try:
        return not ours.exists()
    except Error:
        close_old_connections()
        return False
