"""What jobs cost a running server: its start, its idle workers, and each short job.

The baseline for a short job is starting a fresh Python process that sets up Django.

    python -m benchmarks.jobs
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from lexcore.commands.console import text_table
from tests.site import Site

JOBS, IDLE_SECONDS = 200, 20
QUEUE_AND_WAIT = f"""
import time
from django.db import transaction
from models_app.models import Job
from tests.models_app.probe.tasks import tell_pid

started = time.perf_counter()
with transaction.atomic():
    for _ in range({JOBS}):
        tell_pid.enqueue("Benchmark", study=None)
while Job.objects.filter(state__in=Job.ACTIVE).exists():
    time.sleep(0.05)
assert not Job.objects.exclude(state="done").exists()
print(time.perf_counter() - started)
"""


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def workers_of(site: Site) -> list[psutil.Process]:
    family = psutil.Process(site.process.pid).children(recursive=True)
    return [process for process in family if "lexgrade.workers" in process.cmdline()]


def measure(site: Site) -> list[tuple[str, float]]:
    site.command("migrate")
    started = time.perf_counter()
    site.python("pass")
    fresh_process = time.perf_counter() - started
    started = time.perf_counter()
    with site:
        ready = time.perf_counter() - started
        site.python(QUEUE_AND_WAIT)  # Until the workers are up and warm.
        workers = workers_of(site)
        before = cpu_seconds(workers)
        each = float(site.python(QUEUE_AND_WAIT)) / JOBS
        busy = cpu_seconds(workers)
        time.sleep(IDLE_SECONDS)
        idle = cpu_seconds(workers) - busy
    return [
        ("serve is ready, s", ready),
        ("both workers idle, % of a core", 100 * idle / IDLE_SECONDS),
        ("a short job's overhead, ms", 1000 * each),
        ("a short job's overhead, CPU ms", 1000 * (busy - before) / JOBS),
        ("times faster than a fresh process", fresh_process / each),
    ]


def main() -> None:
    with TemporaryDirectory() as folder:
        home = Path(folder) / "home"
        site = Site(
            home,
            DJANGO_SETTINGS_MODULE="tests.models_app.probe.settings",
            LEXGRADE_TEST_HOME=str(home),
            LEXGRADE_TEST_DATABASE=str(home / "lexgrade.sqlite3"),
        )
        print(text_table(["Measure", "Value"], measure(site), digits=1))


if __name__ == "__main__":
    main()
