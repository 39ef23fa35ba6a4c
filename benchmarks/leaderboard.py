"""A leaderboard of 200 models on 10 data sets of HyperLex's size: loading it, and submitting to it.

The baseline is scipy's bootstrap of Spearman's ρ, with as many resamples, on one data set.

    python -m benchmarks.leaderboard
"""

from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np
from scipy import stats

from benchmarks.harness import median_time, scratch_installation
from lexcore.commands.console import text_table
from lexcore.metrics.bootstrap import RESAMPLES

PAIRS, MODELS, DISTINCT_MODELS = 2616, 200, 10


def make_study() -> Any:
    """Four releases and the six sets derived from them. Returns the manager."""
    from annotation.models import SourcePair
    from annotation.releases.rules import release_scores
    from annotation.studies.pairs import add_pairs
    from benchmarks.usual_study import LANGUAGES, add_settled_language, new_study

    random = np.random.default_rng(0)
    truth = random.uniform(0, 6, PAIRS)
    manager = new_study()
    pairs = [
        SourcePair(word1=f"a{n}", word2=f"b{n}", pos="NV"[n % 5 == 0], relation=f"r{n % 14}")
        for n in range(PAIRS)
    ]
    add_pairs(pairs, by=manager)
    for language in LANGUAGES:
        add_settled_language(language, manager)
    for edition in manager.study.editions.all():
        quarters = (4 * np.clip(truth + random.normal(0, 0.8, PAIRS), 0, 6)).round().astype(int)
        scores = {position: Fraction(int(q), 4) for position, q in enumerate(quarters, 1)}
        release_scores(edition, scores, by=manager)
    return manager


def predictions(datasets: Any, noise: float) -> bytes:
    from lexcore.tables import table_bytes

    random = np.random.default_rng(round(noise * 100))
    rows = [
        [*row.pair, None if random.random() < 0.03 else random.normal(float(row.score), noise)]
        for dataset in datasets
        for row in dataset.rows()
    ]
    return table_bytes("tsv", ["word1", "lang1", "word2", "lang2", "pos", "score"], rows)


def copy_entries(study: Any) -> None:
    """Scoring all 200 would take minutes, and loading them costs the same either way."""
    from evaluation.models import Result

    originals = list(study.entries.all())
    for number in range(len(originals), MODELS):
        original = originals[number % len(originals)]
        entry = study.entries.create(name=f"Model {number}", badges=original.badges)
        results = list(original.results.all())
        for result in results:
            result.pk, result.entry = None, entry
        Result.objects.bulk_create(results)


def measure() -> list[tuple[str, float, float]]:
    from django.core.files.uploadedfile import SimpleUploadedFile
    from django.urls import reverse

    from benchmarks.usual_study import loader
    from tests.cast import client_for

    manager = make_study()
    study, client, get = manager.study, client_for(manager), partial(loader, manager)
    address = reverse("api-entries", args=[study.pk])
    files = [
        predictions(study.datasets.all(), 1 + number / 10) for number in range(DISTINCT_MODELS)
    ]

    def submit() -> None:
        file = SimpleUploadedFile("predictions.tsv", files.pop())
        fields = {"name": f"Model {len(files)}", "file": file, "badges": ["WordNet", "Encoder"]}
        assert client.post(address, fields, headers={"Host": "localhost"}).status_code == 201

    sets = study.datasets.count()
    wall, cpu = median_time(submit, DISTINCT_MODELS - 1)
    copy_entries(study)
    first, second = study.columns.filter(part="all").last().results.all()[:2]
    loads = {
        f"Page, {MODELS} models × {sets} sets": get("leaderboard"),
        "The same by API": get("api-leaderboard"),
        "The same as LaTeX": get("api-leaderboard-table", "tex"),
        "One result, by relation type": get("result", first.pk, by="relation"),
        "Two results side by side": get("comparison", first.pk, **{"with": second.pk}),
        "Data sheet": get("data-sheet", first.column.dataset_id),
    }
    rows = [(name, *median_time(load, 7)) for name, load in loads.items()]
    return [*rows, ("Submission, a data set with its 3 test parts", wall / sets, cpu / sets)]


def scipy_interval() -> None:
    first, second = np.random.default_rng(0).normal(size=(2, PAIRS))
    stats.bootstrap(
        (first.round(1), first + second),
        lambda x, y: stats.spearmanr(x, y).statistic,
        paired=True,
        vectorized=False,
        n_resamples=RESAMPLES,
        method="percentile",
    )


def main() -> None:
    with scratch_installation():
        rows = measure()
    baseline = median_time(scipy_interval, 3)
    rows.append(("scipy.stats.bootstrap, one data set", *baseline))
    table = [
        (name, 1000 * wall, 1000 * cpu, f"{cpu / baseline.cpu:.2f}") for name, wall, cpu in rows
    ]
    print(text_table(["What", "Wall ms", "CPU ms", "CPU ÷ scipy's"], table, digits=0))


if __name__ == "__main__":
    main()
