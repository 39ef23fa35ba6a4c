"""Jobs whose course a test controls."""

import os
import signal
import time
from pathlib import Path

from models_app.jobs.kinds import job_kind
from models_app.models.job import Queue


@job_kind("probe-wait", Queue.LONG)
def wait_at_gate(run, gate):
    """Leaves its process id in its checkpoint, shows it as the stage, and waits for the file."""
    checkpoint = run.folder / "pids"
    with checkpoint.open("a") as file:
        print(os.getpid(), file=file)
    print("Libraries print things.", flush=True)
    run.progress(str(os.getpid()), 1, 2)
    while not Path(gate).exists():
        time.sleep(0.02)
    return checkpoint.read_text().split()


@job_kind("probe-pid", Queue.SHORT)
def tell_pid(run):
    return {"pid": os.getpid(), "niceness": os.nice(0)}


@job_kind("probe-crash", Queue.SHORT)
def crash(run):
    os.kill(os.getpid(), signal.SIGKILL)
