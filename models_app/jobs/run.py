"""One run of a job, as the work sees it."""

import logging
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError, OperationalError, transaction
from django.db.models import Q
from django.db.models.functions import Now

from lexcore.downloads import downloads_limited_to
from lexcore.errors import InputError
from models_app.jobs.kinds import find_job_kind
from models_app.jobs.meter import Meter
from models_app.jobs.rules import NO_PROGRESS
from models_app.models import Job, SharedResource

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_REPORTS = 1
# As SQLite and PostgreSQL word them.
_DATABASE_CAUSES = {
    "no such (table|column)|has no column named|(relation|column) .* does not exist": (
        "The worker and the database are of different versions of LexGrade. "
        "Upgrade all machines, start them again, and retry."
    ),
    "disk is full|disk I/O error|No space left": (
        "The worker could not use its storage: its disk may be full."
    ),
}


class Withdrawn(BaseException):
    """The job was cancelled or handed to another worker, so this run must change nothing more."""


class Run:
    def __init__(self, job: Job) -> None:
        self.job = job
        self._meter = Meter(job.losses)
        self._reported_at = float("-inf")
        self._is_done = False

    @property
    def folder(self) -> Path:
        """For checkpoints and drafts. It outlives a kill, and goes when the job ends."""
        folder = work_folder(self.job)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def progress(self, stage: str, done: float, total: float, loss: float | None = None) -> None:
        """A `lexcore.progress.Progress` that the job's page shows."""
        now = time.monotonic()
        # A stage may report only once, so its first report is never skipped.
        is_due = now - self._reported_at >= SECONDS_BETWEEN_REPORTS
        is_due |= stage != self._meter.stage
        self._meter.note(stage, done, total, loss, now)
        if is_due:
            self._reported_at = now
            # A busy database is no reason to lose an hour's training.
            with suppress(OperationalError):
                self._update(**self._meter.reading())

    @contextmanager
    def finishing(self) -> Iterator[None]:
        """A transaction for the job's outcome. Of all runs of a job, one at most gets inside."""
        with transaction.atomic():
            self._end(Job.State.DONE)
            yield
        self._is_done = True

    def perform(self) -> None:
        """Do the work here and now, and record how it ended."""
        with suppress(Withdrawn):
            try:
                self._work()
            except Exception as error:
                if not isinstance(error, InputError):
                    logger.exception("Job %s failed", self.job.pk)
                self._end(Job.State.FAILED, error=explain(error))
            shutil.rmtree(work_folder(self.job), ignore_errors=True)

    def _work(self) -> None:
        fetched = Q(job=None) | Q(job__state=Job.State.DONE) | Q(job=self.job)
        allowed = SharedResource.objects.filter(fetched).values_list("source", flat=True)
        with downloads_limited_to(set(allowed)):
            result = find_job_kind(self.job.kind).work(self, **self.job.arguments)
        if not self._is_done:
            self._end(Job.State.DONE, result=result)

    def _end(self, state: Job.State, **fields: Any) -> None:
        fields |= NO_PROGRESS
        self._update(state=state, ended_at=Now(), losses=self._meter.losses, **fields)

    def _update(self, **fields: Any) -> None:
        ours = Job.objects.filter(pk=self.job.pk, claim=self.job.claim, state=Job.State.RUNNING)
        if not ours.update(**fields):
            raise Withdrawn


def work_folder(job: Job) -> Path:
    return Path(settings.WORK_ROOT) / job.folder.hex


def explain(error: Exception) -> str:
    """What a failed job tells its user. Details that may name the server's files go to the log."""
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The worker ran out of memory. Use fewer words or languages, or a larger machine."
    if isinstance(error, OSError):
        return f"The worker could not use its storage: {error.strerror or 'its log has more'}."
    if isinstance(error, DatabaseError):
        for signs, cause in _DATABASE_CAUSES.items():
            if re.search(signs, str(error)):
                return cause
    if isinstance(error, OperationalError):
        return "The worker could not use the database. Its log has more."
    return f"LexGrade met a fault of its own ({type(error).__name__}). The worker's log has more."
