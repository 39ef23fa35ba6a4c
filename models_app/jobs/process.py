"""The process in which jobs run. It reads a claim from a pipe, and answers when the job ends."""

import os
import select
import subprocess
import sys
from contextlib import suppress

from django.db import close_old_connections

from lexgrade.workers import JOB_PROCESS, command_for
from models_app.jobs.run import Run
from models_app.models import Job


class JobProcess:
    """The worker's side. A crash or a cancel takes this process, and leaves the worker be."""

    def __init__(self) -> None:
        self._child = subprocess.Popen(
            command_for(JOB_PROCESS), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        assert self._child.stdin and self._child.stdout
        self._claims, self._answers = self._child.stdin, self._child.stdout

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def start(self, job: Job) -> None:
        with suppress(BrokenPipeError):  # `wait` reports a process that has died.
            self._claims.write(f"{job.pk} {job.claim}\n".encode())

    def wait(self, seconds: float) -> bool:
        """Whether the job or the process has ended."""
        if not select.select([self._answers], [], [], seconds)[0]:
            return not self.is_alive
        if not self._answers.read(1):
            self.stop()
        return True

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        self._claims.close()
        self._answers.close()


def perform_jobs() -> None:
    """The process's own side."""
    answers = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # What a library prints is no answer.
    for line in sys.stdin:
        close_old_connections()
        job_id, claim = line.split()
        if job := Job.objects.filter(pk=job_id, claim=claim, state=Job.State.RUNNING).first():
            Run(job).perform()
        os.write(answers, b".")
