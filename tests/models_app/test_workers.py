"""Real Celery workers, on SQLite, or on PostgreSQL and Redis under `make test-cluster`."""

import os
import subprocess
import time

import psutil
import pytest
from django.db import connection

from lexgrade.workers import worker_commands
from models_app.jobs.rules import cancel_job
from models_app.jobs.run import work_folder
from models_app.models import Job, Worker
from tests.models_app.probe.tasks import crash, tell_pid, wait_at_gate


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, list(Job.objects.values())
        time.sleep(0.05)
    return value


def reach(job, **fields):
    return until(lambda: Job.objects.filter(pk=job.pk, **fields).first())


def at_gate(job, attempts=1):
    return reach(job, state="running", attempts=attempts, share_done=0.5)


def has_ended(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def start_workers(transactional_db, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.environ.get("PYTHONPATH", ""))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.models_app.probe.settings")
    monkeypatch.setenv("LEXGRADE_TEST_DATABASE", connection.settings_dict["NAME"])
    processes = {}

    def start(short=0, long=0):
        for command in worker_commands(short, long):
            process = subprocess.Popen(command)
            processes[process.pid] = process
        until(lambda: Worker.objects.count() == len(processes))
        return processes

    yield start
    for process in processes.values():
        children = [] if has_ended(process.pid) else psutil.Process(process.pid).children()
        process.kill()
        process.wait()
        for child in children:
            until(lambda child=child: has_ended(child.pid))


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


def test_the_other_worker_resumes_the_job_of_one_that_is_killed(start_workers, gate):
    workers = start_workers(long=2)
    first = at_gate(wait_at_gate.enqueue("Wait", study=None, gate=str(gate)))
    killed = first.worker.pid
    workers[killed].kill()
    second = at_gate(first, attempts=2)
    assert second.worker.pid != killed
    until(lambda: has_ended(first.stage))
    gate.touch()
    assert reach(first, state="done").result == [first.stage, second.stage]
    until(lambda: not work_folder(first).exists())


def test_long_jobs_fan_out_and_a_cancel_stops_only_its_own(start_workers, gate):
    start_workers(long=2)
    jobs = [wait_at_gate.enqueue("Wait", study=None, gate=str(gate)) for _ in range(3)]
    one, other = at_gate(jobs[0]), at_gate(jobs[1])
    assert one.worker != other.worker
    cancel_job(one)
    until(lambda: has_ended(one.stage))
    assert at_gate(jobs[2]).worker == one.worker
    assert not work_folder(one).exists()
    gate.touch()
    assert reach(other, state="done").attempts == 1
    assert reach(one, state="cancelled").result is None


def test_short_jobs_pass_a_long_one_in_one_process_and_a_crash_spares_them(start_workers, gate):
    long = wait_at_gate.enqueue("Wait", study=None, gate=str(gate))
    start_workers(short=1, long=1)
    at_gate(long)
    crashed = reach(crash.enqueue("Crash", study=None), state="failed")
    assert crashed.attempts == 3
    assert "memory" in crashed.error
    jobs = [tell_pid.enqueue("Tell", study=None) for _ in range(20)]
    results = [reach(job, state="done").result for job in jobs]
    assert len({result["pid"] for result in results}) == 1
    assert results[0]["niceness"] == min(os.nice(0) + 10, 19)
    assert Job.objects.get(pk=long.pk).state == "running"


def test_a_worker_takes_a_job_that_comes_while_it_starts(start_workers, monkeypatch):
    monkeypatch.setenv("LEXGRADE_TEST_SLOW_START", "1")
    (worker,) = start_workers(short=1).values()
    time.sleep(0.7)  # By now it is held in the middle of an import.
    job = tell_pid.enqueue("Tell", study=None)
    until(lambda: worker.poll() or Job.objects.filter(pk=job.pk, state="done").exists())
    assert worker.poll() is None
