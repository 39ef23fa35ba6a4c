"""Server time and queries of every page and API route that can be read, at two sizes.

The baseline is the sign-in page, which reads no study.
"""

import argparse
import gc
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import Any, NamedTuple

from benchmarks.harness import scratch_installation
from lexcore.commands.console import text_table

USUAL = 2616


class Timing(NamedTuple):
    first_ms: float
    again_ms: float
    queries: int


def measure(size: int) -> dict[str, Timing]:
    with scratch_installation():
        from benchmarks.usual_study import make_study

        manager = make_study(size)
        gc.freeze()  # As the server does. Collections would otherwise walk through all of torch.
        return _visit_all(manager)


def _visit_all(manager: Any) -> dict[str, Timing]:
    from django.urls import reverse

    from evaluation.models import Result
    from tests.cast import client_for
    from tests.routes.test_walk import routes

    study = manager.study
    german = study.editions.get(language="de")
    people = [
        german.members.filter(role=role)[0] for role in ("rater", "translator", "adjudicator")
    ]
    clients = [client_for(person) for person in (manager, *people)]
    dataset, model = study.datasets.first(), study.trained_models.first()
    results = Result.objects.filter(column=Result.objects.order_by("pk")[0].column)
    values = {
        "study_id": study.pk,
        "language": "de",
        "position": 1,
        "dataset_id": dataset.pk,
        "member_id": people[0].pk,
        "rater_id": people[0].pk,
        "job_id": model.job_id,
        "model_id": model.pk,
        "result_id": results[0].pk,
        "other_id": results[1].pk,
        "entry_id": results[0].entry_id,
        "extension": "csv",
        "layout": "long",
        "pair_id": german.pairs.filter(state="adjudicating")[0].pk,
    }
    addresses = {
        name: reverse(name, kwargs={parameter: values[parameter] for parameter in parameters})
        for name, parameters in routes()
        if values.keys() >= set(parameters)
    }
    addresses["agreement, 13 raters"] = reverse("agreement", args=[study.pk, "en"])
    timings = {name: _visit(address, clients) for name, address in addresses.items()}
    return {name: timing for name, timing in timings.items() if timing}


def _visit(address: str, clients: list[Any]) -> Timing | None:
    """As the first person who may read it."""
    from django.db import connection, reset_queries
    from django.test.utils import CaptureQueriesContext

    def get(client: Any) -> float | None:
        began = time.perf_counter()
        reply = client.get(address, follow=True, headers={"Host": "localhost"})
        return 1000 * (time.perf_counter() - began) if reply.status_code == 200 else None

    for client in clients:
        if first := get(client):
            reset_queries()
            with CaptureQueriesContext(connection) as queries:
                again = get(client) or 0
            return Timing(first, again, len(queries))
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=float, default=10, help="the second study's relative size")
    parser.add_argument("--rows", type=int, default=20, help="how many of the slowest to list")
    args = parser.parse_args()
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, max_tasks_per_child=1) as pool:
        usual, other = pool.map(measure, [USUAL, round(USUAL * args.times)])
    names = sorted(usual.keys() & other.keys(), key=lambda name: -usual[name].first_ms)
    baseline = usual["sign-in"].again_ms
    header = ["Route", "First ms", "Again ms", "× sign-in", "Queries"]
    header += [f"{title}, {args.times:g}× the pairs" for title in ("First", "Again", "Queries")]
    rows = [
        [name, *usual[name][:2], usual[name].again_ms / baseline, usual[name].queries, *other[name]]
        for name in names[: args.rows]
    ]
    print(text_table(header, rows, digits=0))
    print(f"\n{len(names)} routes; median {median(usual[name].again_ms for name in names):.0f} ms.")
    differing = [name for name in names if usual[name].queries != other[name].queries]
    print("Queries differ with size in:", ", ".join(differing) or "none")


if __name__ == "__main__":
    main()
