"""Ratings a second, and server CPU a rating, on a server with default settings.

The last line printed is a JSON list of LexGrade's figures.
"""

import argparse
import json
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.rating_client import Rater, prepare_study
from tests.site import Site

PAIRS = 2616
CLIENTS = (1, 8)

Figures = dict[str, float]


@contextmanager
def own_site() -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder) / "home") as site:
        yield site


def cpu_seconds(site: Site) -> float:
    """Of the web processes and the job workers together."""
    main = psutil.Process(site.process.pid)
    return sum(sum(process.cpu_times()[:4]) for process in [main, *main.children(recursive=True)])


def wait_until_idle(site: Site) -> None:
    """Workers that are still starting would be charged to the ratings."""
    for _ in range(120):
        before = cpu_seconds(site)
        time.sleep(0.5)
        if cpu_seconds(site) - before < 0.03:
            return


def measure(site: Site, raters: list[Rater], ratings_each: int) -> Figures:
    """Fetching the pairs is counted too."""

    def work(rater: Rater) -> int:
        return sum(rater.rate() for _ in range(ratings_each))

    for rater in raters:
        rater.call("GET", rater.page)
    wait_until_idle(site)
    cpu, began = cpu_seconds(site), time.perf_counter()
    with ThreadPoolExecutor(len(raters)) as pool:
        total = sum(pool.map(work, raters))
    return {
        "clients": len(raters),
        "ratings_per_second": round(total / (time.perf_counter() - began), 1),
        "cpu_ms_per_rating": round((cpu_seconds(site) - cpu) / total * 1000, 2),
    }


def measure_product(ratings_each: int) -> list[Figures]:
    with own_site() as site:
        _, _, raters = prepare_study(site, pairs=PAIRS, raters=sum(CLIENTS))
        figures = [measure(site, [raters.pop() for _ in range(n)], ratings_each) for n in CLIENTS]
        stored = site.python("from annotation.models import Rating; print(Rating.objects.count())")
    if int(stored) != sum(CLIENTS) * ratings_each:
        raise SystemExit(f"{stored} ratings were stored, of {sum(CLIENTS) * ratings_each} sent.")
    return figures


def measure_baseline(command: str) -> list[Figures]:
    output = subprocess.run(shlex.split(command), check=True, stdout=subprocess.PIPE, text=True)
    return [json.loads(line) for line in output.stdout.splitlines() if line.startswith("{")]


def print_row(name: str, figures: Figures) -> None:
    rate, cpu = figures["ratings_per_second"], figures["cpu_ms_per_rating"]
    print(f"{name:<44} {figures['clients']} clients {rate:7.1f} ratings/s {cpu:6.2f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ratings", type=int, default=600, help="from each client")
    parser.add_argument(
        "--baseline", metavar="COMMAND", help="prints a line of JSON like ours for 1 and 8 clients"
    )
    options = parser.parse_args()
    theirs = measure_baseline(options.baseline) if options.baseline else []
    ours = measure_product(options.ratings)
    for figures in ours:
        print_row("LexGrade", figures)
        for other in (row for row in theirs if row["clients"] == figures["clients"]):
            print_row("Baseline", other)
            rate = figures["ratings_per_second"] / other["ratings_per_second"]
            cpu = figures["cpu_ms_per_rating"] / other["cpu_ms_per_rating"]
            print(f"  {rate:.2f} times its ratings a second, at {cpu:.2f} of its CPU")
    print(json.dumps(ours))


if __name__ == "__main__":
    main()
