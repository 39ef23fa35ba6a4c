"""How long 200 raters wait, at a rating every two seconds, during imports and a training job."""

import argparse
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import quantiles

import requests

from benchmarks.rating import PAIRS, own_site, wait_until_idle
from tests.rating_client import Person, Rater, prepare_study

PAUSE = 2.0
IMPORTED_PAIRS = 20_000


def start_training(manager: Person, study: int) -> str:
    """Returns the address of a job that is training, and will for longer than the benchmark."""
    api = f"/api/studies/{study}/"
    taxonomy = "".join(f"x{n} y{n // 3}\n" for n in range(30_000))
    resource = {"role": "entailment", "language": "en"}
    manager.call("POST", api + "resources/", data=resource, files={"file": ("list.txt", taxonomy)})
    request = {"kind": "lear", "vectors": {"en": "spelling"}, "settings": {"epochs": 1000}}
    model = manager.call("POST", api + "models/", json=request).json()
    address = f"{api}jobs/{model['job']['id']}/"
    while not (job := manager.call("GET", address).json())["losses"]:
        if job["error"]:
            raise SystemExit(job["error"])
        time.sleep(0.5)
    return address


def keep_importing(manager: Person, study: int, stop: threading.Event) -> int:
    imports = 0
    while not stop.is_set():
        rows = "".join(f"a{imports}x{n},b{n},N\n" for n in range(IMPORTED_PAIRS))
        file = ("pairs.csv", "word1,word2,pos\n" + rows)
        manager.call("POST", f"/api/studies/{study}/pairs/upload/", files={"file": file})
        imports += 1
    return imports


def keep_rating(rater: Rater, seconds: float) -> list[float | None]:
    """Each wait, from when the rating was due; None for an error."""
    waits: list[float | None] = []
    first = time.perf_counter() + random.uniform(0, PAUSE)
    for turn in range(int(seconds / PAUSE)):
        due = first + turn * PAUSE
        time.sleep(max(0, due - time.perf_counter()))
        try:
            rater.rate()
            waits.append(time.perf_counter() - due)
        except requests.RequestException:
            waits.append(None)
    return waits


def measure(name: str, raters: list[Rater], seconds: float) -> None:
    with ThreadPoolExecutor(len(raters)) as pool:
        results = [
            wait for own in pool.map(keep_rating, raters, [seconds] * len(raters)) for wait in own
        ]
    cuts = quantiles([wait * 1000 for wait in results if wait is not None], n=100)
    print(
        f"{name:<32} {len(results):,} ratings, {results.count(None)} errors, "
        f"median {cuts[49]:.0f} ms, p95 {cuts[94]:.0f} ms, p99 {cuts[98]:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--raters", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    with own_site() as site, ThreadPoolExecutor(1) as background:
        study, manager, raters = prepare_study(site, pairs=PAIRS, raters=options.raters)
        for rater in raters:
            rater.refill()
        wait_until_idle(site)
        measure("Alone", raters, options.seconds / 3)
        job, stop = start_training(manager, study), threading.Event()
        imports = background.submit(keep_importing, manager, study, stop)
        try:
            measure("During imports and training", raters, options.seconds)
        finally:
            stop.set()
        done, state = imports.result(), manager.call("GET", job).json()["state"]
        print(f"{done} imports of {IMPORTED_PAIRS:,} pairs ran; the training job is {state}.")


if __name__ == "__main__":
    main()
