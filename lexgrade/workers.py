"""The command lines of workers and of the processes in which they run jobs, and their start."""

import os
import sys
from pathlib import Path

import django

from lexgrade.lifeline import end_with_parent

JOB_PROCESS = "jobs"
# Low enough that raters go first, yet not so low that a job stalls while it holds the write lock.
NICENESS = 10


def worker_commands(short: int = 1, long: int = 1) -> list[list[str]]:
    """The command line of each worker. They end with the process that starts them."""
    root = Path(__file__).resolve().parent.parent
    if (root / "manage.py").exists():  # A checkout need not be installed.
        paths = [str(root), os.environ.get("PYTHONPATH", "")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    return [command_for(queue) for queue in ["short"] * short + ["long"] * long]


def command_for(role: str) -> list[str]:
    # -P keeps files in the current folder from being imported.
    return [sys.executable, "-P", "-m", "lexgrade.workers", role]


def main(role: str) -> None:
    end_with_parent()
    if role != JOB_PROCESS:
        os.nice(NICENESS)
    django.setup()
    if role == JOB_PROCESS:
        from models_app.jobs.process import perform_jobs

        perform_jobs()
    else:
        from models_app.jobs.worker import QueueWorker

        QueueWorker(role).serve()


if __name__ == "__main__":
    main(sys.argv[1])
