"""Every page, API route, action and job of a study, at the usual size and ten times that.

The baseline for requests is the sign-in page, which reads no study. For jobs and commands it is
`lexgrade check`, a fresh process that sets the site up and does no more.

    python -m benchmarks.study
"""

import gc
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.harness import (
    USUAL_PAIRS,
    Stopwatch,
    compare_sizes,
    scratch_installation,
    size_options,
)
from lexcore.catalogue import fetch, fetch_file
from tests.site import Site

LIMIT_MS = 200


class Measured(NamedTuple):
    first: Stopwatch
    again: Stopwatch
    queries: dict[str, int]
    unread: list[str]
    actions: Stopwatch
    jobs: Stopwatch


def measure(times: float) -> Measured:
    for name in ("wordnet", "muse-fr", "affixes", "breast-cancer", "wind-energy"):
        fetch(name)
    public, jobs = fetch_file(""), Stopwatch()
    with scratch_installation(), TemporaryDirectory() as folder:
        from benchmarks import study_actions, study_jobs, study_pages
        from benchmarks.usual_study import make_study

        manager = make_study(round(USUAL_PAIRS * times), jobs)
        os.environ["LEXGRADE_MIRROR"] = str(public)
        if times == 1:  # Ten times the text would take longer than all the rest.
            study_jobs.align(manager, Path(folder), jobs)
        # As the server does. Collections would otherwise walk through all of torch.
        gc.freeze()
        gc.set_threshold(10_000)
        pages, actions = study_pages.visit_all(manager), study_actions.do_all(manager)
        study_jobs.draw_pairs(manager, times, jobs)
        _back_up(Path(os.environ["LEXGRADE_HOME"]), Path(folder), jobs)
    return Measured(*pages, actions, jobs)


def _back_up(home: Path, folder: Path, watch: Stopwatch) -> None:
    file = folder / "backup.zip"
    commands: Any = [(home, "check"), (home, "backup", file), (folder / "new", "restore", file)]
    for place, *command in commands:
        with watch(f"lexgrade {command[0]}"):
            Site(place).command(*command).check_returncode()


def main() -> None:
    args = size_options(__doc__)
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool:
        usual, large = pool.map(measure, [1, args.times])
    for run in (usual, large):
        run.first["sign-in"] = run.actions["sign-in"] = run.again["sign-in"]
    tables = {
        "Pages and API routes, first load": (usual.first, large.first, "sign-in"),
        "The same, loaded again": (usual.again, large.again, "sign-in"),
        "Actions": (usual.actions, large.actions, "sign-in"),
        "Jobs and commands": (usual.jobs, large.jobs, "lexgrade check"),
    }
    for title, runs in tables.items():
        print(f"\n{title}\n{compare_sizes(*runs, args.clock, args.rows)}")
    middle = median(1000 * getattr(time, args.clock) for time in usual.again.values())
    print(f"\n{len(usual.again)} addresses; median {middle:.0f} ms at the usual size.")
    slow = {name: 1000 * getattr(time, args.clock) for name, time in usual.first.items()}
    listed = ", ".join(f"{name} ({ms:.0f})" for name, ms in slow.items() if ms > LIMIT_MS)
    print(f"Over {LIMIT_MS} ms at the usual size:", listed or "none")
    # Only the usual study has an aligner and a gold list to list.
    alike = (name for name in large.queries if "align" not in name and "gold" not in name)
    differing = [name for name in alike if large.queries[name] != usual.queries[name]]
    print("Queries differ with size in:", ", ".join(differing) or "none")
    print("Not read:", ", ".join(usual.unread) or "none")


if __name__ == "__main__":
    main()
