"""Kinds of job. Each app declares its own in its `tasks.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.module_loading import autodiscover_modules

from annotation.models import Study
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from models_app.jobs.sending import send_on_commit
from models_app.models.job import Job, Queue

Work = Callable[..., Any]


@dataclass(frozen=True)
class JobKind:
    """`work(run, **arguments)` may be run again after a kill. What it returns is kept as JSON."""

    name: str
    queue: Queue
    work: Work

    def enqueue(
        self, title: str, *, study: Study | None, by: User | None = None, **arguments: Any
    ) -> Job:
        """Make the job. Workers hear of it when the current transaction commits."""
        job = Job.objects.create(
            kind=self.name, queue=self.queue, title=title, study=study, by=by, arguments=arguments
        )
        send_on_commit(job)
        return job


_KINDS: dict[str, JobKind] = {}


def job_kind(name: str, queue: Queue) -> Callable[[Work], JobKind]:
    def declare(work: Work) -> JobKind:
        _KINDS[name] = JobKind(name, queue, work)
        return _KINDS[name]

    return declare


def find_job_kind(name: str) -> JobKind:
    autodiscover_modules("tasks")
    if name not in _KINDS:
        raise InputError("The worker does not know this kind of job. Upgrade it, and try again.")
    return _KINDS[name]
