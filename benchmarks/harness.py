"""What the benchmarks share: clocks, and a fresh installation to measure."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Seconds(NamedTuple):
    wall: float
    cpu: float


def timed(work: Callable[..., object], *arguments: object) -> Seconds:
    wall, cpu = time.perf_counter(), time.process_time()
    work(*arguments)
    return Seconds(time.perf_counter() - wall, time.process_time() - cpu)


def median_time(work: Callable[[], object], repeats: int) -> Seconds:
    """After one run to warm up."""
    work()
    return Seconds(*map(median, zip(*(timed(work) for _ in range(repeats)), strict=True)))


@contextmanager
def scratch_installation() -> Iterator[None]:
    """Sets Django up in this process, on a new SQLite database and with no public resources."""
    import django
    from django.core.management import call_command

    with TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
            os.environ.pop(name, None)
        os.environ.update(LEXGRADE_HOME=home, LEXGRADE_MIRROR="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "lexgrade.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        yield
