"""What the benchmarks share: clocks, and a fresh installation to measure."""

import argparse
import os
import resource
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lexcore.commands.console import text_table

USUAL_PAIRS = 2616


class Seconds(NamedTuple):
    wall: float
    cpu: float


class Stopwatch(dict[str, Seconds]):
    """`with stopwatch(name):` keeps the time of the block, with that of the commands it ran."""

    @contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        wall, cpu = time.perf_counter(), _cpu_time()
        yield
        self[name] = Seconds(time.perf_counter() - wall, _cpu_time() - cpu)


def _cpu_time() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def timed(work: Callable[..., object], *arguments: object) -> Seconds:
    stopwatch = Stopwatch()
    with stopwatch(""):
        work(*arguments)
    return stopwatch[""]


def compare_sizes(
    usual: Stopwatch, large: Stopwatch, baseline: str, clock: str, rows: int = 99
) -> str:
    """The slowest rows, in milliseconds and as multiples of the usual `baseline` row."""
    ms = {
        name: [1000 * getattr(run[name], clock) for run in (usual, large) if name in run]
        for name in usual
    }
    names = sorted(ms.keys() - {baseline}, key=lambda name: -max(ms[name]))[:rows]
    unit = ms[baseline][0]
    table = [
        [name, *(cell for time in ms[name] for cell in (round(time), time / unit)), "", ""][:5]
        for name in [*names, baseline]
    ]
    return text_table(["", "Usual, ms", "× baseline", "Large, ms", "× baseline"], table, digits=1)


def size_options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--times", type=float, default=10, help="the large input's relative size")
    parser.add_argument("--clock", choices=Seconds._fields, default="wall")
    parser.add_argument("--rows", type=int, default=40, help="how many of the slowest to list")
    return parser.parse_args()


def median_time(work: Callable[[], object], repeats: int) -> Seconds:
    """After one run to warm up."""
    work()
    return Seconds(*map(median, zip(*(timed(work) for _ in range(repeats)), strict=True)))


@contextmanager
def scratch_installation() -> Iterator[None]:
    """Sets Django up in this process, on a new SQLite database and with no public resources."""
    import django
    from django.core.management import call_command

    from lexgrade.checkpoints import checkpoint_in_background

    with TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
            os.environ.pop(name, None)
        os.environ.update(LEXGRADE_HOME=home, LEXGRADE_MIRROR="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "lexgrade.settings"
        django.setup()
        call_command("migrate", verbosity=0)
        checkpoint_in_background()  # As the server does. Reads slow down as the log grows.
        yield
