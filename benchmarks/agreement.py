"""The agreement page and its neighbours, at a study's size, for a crowd, and ten times as large.

"Cold" is after a new rating, when every figure and interval is computed again. The baseline does
less: SciPy gives Pairwise-IAA alone, with no interval, from ratings that are already in memory.

    python -m benchmarks.agreement
"""

from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

import numpy as np

from benchmarks.files import scipy_pairwise, simulate
from benchmarks.harness import median_time, scratch_installation, timed
from lexcore.agreement import Ratings
from lexcore.commands.console import text_table

SIZES = [(13, 2_616, 13), (300, 2_616, 10), (13, 26_160, 13)]  # raters, pairs, ratings a pair
REPEATS = 3


def make_study(ratings: Ratings) -> tuple[Any, list[Any], int]:
    """A German edition with these ratings, and its manager, raters and one unrated pair."""
    from annotation.models import Role, SourcePair
    from annotation.studies.pairs import add_pairs
    from benchmarks.usual_study import add_settled_language, join, new_study, store_ratings

    manager = new_study()
    numbers = range(len(ratings.pair_ids) + 1)
    add_pairs([SourcePair(word1=f"a{n}", word2=f"b{n}", score=3) for n in numbers], by=manager)
    edition = add_settled_language("de", manager)
    pairs = list(edition.pairs.order_by("pk").values_list("pk", flat=True))
    raters = [join(edition, Role.RATER) for _ in ratings.rater_ids]
    ids = np.take([rater.pk for rater in raters], ratings.rater), np.take(pairs, ratings.pair)
    store_ratings(np.random.default_rng(0).permutation(np.column_stack([*ids, ratings.score])))
    return manager, raters, pairs[-1]


def measure(ratings: Ratings) -> Iterator[tuple[str, float]]:
    from benchmarks.usual_study import loader

    manager, raters, spare_pair = make_study(ratings)

    def page(route: str, *arguments: object, **query: str) -> Callable[[], None]:
        return loader(manager, route, "de", *arguments, **query)

    cold = []
    for rater in raters[:REPEATS]:
        rater.ratings.create(pair_id=spare_pair, wording=1, score=3)
        cold.append(timed(page("agreement")).cpu)
    yield "Agreement page, cold", median(cold)
    loads = {
        "Agreement page, nothing changed": page("agreement"),
        "The same by API": page("api-agreement"),
        "Raters": page("raters"),
        "One rater, with the preview": page("rater", raters[0].pk),
        "Suspect translations": page("translations", show="suspect"),
        "Failing checks": page("translations", show="checks"),
    }
    for name, load in loads.items():
        yield name, median_time(load, REPEATS).cpu


def main() -> None:
    rows = []
    with scratch_installation():
        for size in SIZES:
            ratings = simulate(*size)
            baseline = timed(scipy_pairwise, ratings).cpu
            times = [*measure(ratings), ("SciPy, Pairwise-IAA alone", baseline)]
            label = f"{size[0]} × {size[1]:,}"
            rows += [(label, what, 1000 * cpu, f"{cpu / baseline:.2f}") for what, cpu in times]
    print(text_table(["Raters × pairs", "What", "CPU ms", "CPU ÷ SciPy's"], rows, digits=0))


if __name__ == "__main__":
    main()
