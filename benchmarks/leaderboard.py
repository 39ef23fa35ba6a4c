"""A leaderboard of 200 models on 10 data sets of HyperLex's size: loading it, and submitting to it.

The baseline is scipy's bootstrap of Spearman's ρ, with as many resamples, on one data set.

    python -m benchmarks.leaderboard
"""

import os
import time
from collections.abc import Callable
from fractions import Fraction
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import django
import numpy as np
from scipy import stats

from lexcore.commands.console import text_table
from lexcore.metrics.bootstrap import RESAMPLES

LANGUAGES = ("en", "de", "it", "hr")
PAIRS, MODELS, DISTINCT_MODELS = 2616, 200, 10


def timed(work: Callable[[], Any], repeats: int = 7) -> tuple[float, float]:
    """The median wall and CPU milliseconds, after one run to warm up."""
    work()
    times = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        times.append((time.perf_counter() - wall, time.process_time() - cpu))
    return 1000 * median(t[0] for t in times), 1000 * median(t[1] for t in times)


def make_study() -> Any:
    """Four releases and the six sets derived from them. Returns the manager."""
    from annotation.models import Decision, SourcePair
    from annotation.releases.rules import release_scores
    from annotation.settling import settle
    from annotation.studies.pairs import add_language, add_pairs
    from annotation.studies.rules import create_study
    from lexcore.words import WordPair
    from lexgrade.accounts.models import User

    random = np.random.default_rng(0)
    truth = random.uniform(0, 6, PAIRS)
    manager = create_study(name="Benchmark", by=User.objects.create_superuser("manager"))
    pairs = [
        SourcePair(word1=f"a{n}", word2=f"b{n}", pos="NV"[n % 5 == 0], relation=f"r{n % 14}")
        for n in range(PAIRS)
    ]
    add_pairs(pairs, by=manager)
    for language in LANGUAGES[1:]:
        edition = add_language(language, by=manager)
        with django.db.transaction.atomic():
            for pair in edition.pairs.select_related("source"):
                words = WordPair(*(language + word for word in pair.source.words))
                settle(pair, words, kind=Decision.Kind.IMPORTED, by=manager)
    for edition in manager.study.editions.all():
        quarters = (4 * np.clip(truth + random.normal(0, 0.8, PAIRS), 0, 6)).round().astype(int)
        scores = {position: Fraction(int(q), 4) for position, q in enumerate(quarters, 1)}
        release_scores(edition, scores, by=manager)
    return manager


def predictions(study: Any, noise: float) -> bytes:
    from lexcore.tables import table_bytes

    random = np.random.default_rng(round(noise * 100))
    rows = [
        [*row.pair, None if random.random() < 0.03 else random.normal(float(row.score), noise)]
        for dataset in study.datasets.all()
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
    from django.test import Client
    from django.urls import reverse

    manager = make_study()
    study, client = manager.study, Client(HTTP_HOST="127.0.0.1")
    client.force_login(manager.user, backend="lexgrade.accounts.backend.AccountBackend")

    def get(route: str, *arguments: object, **query: object) -> Callable[[], None]:
        def load() -> None:
            response = client.get(reverse(route, args=[study.pk, *arguments]), query)
            assert response.status_code == 200, response.status_code

        return load

    files = [predictions(study, 1 + number / 10) for number in range(DISTINCT_MODELS)]

    def submit() -> None:
        file = SimpleUploadedFile("predictions.tsv", files.pop())
        fields = {"name": f"Model {len(files)}", "file": file, "badges": ["WordNet", "Encoder"]}
        assert client.post(reverse("api-entries", args=[study.pk]), fields).status_code == 201

    sets = study.datasets.count()
    wall, cpu = timed(submit, DISTINCT_MODELS - 1)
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
    rows = [(name, *timed(load)) for name, load in loads.items()]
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
    with TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
            os.environ.pop(name, None)
        os.environ.update(LEXGRADE_HOME=home, DJANGO_SETTINGS_MODULE="lexgrade.settings")
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        rows = measure()
    baseline = timed(scipy_interval, 3)
    rows.append(("scipy.stats.bootstrap, one data set", *baseline))
    table = [(name, wall, cpu, f"{cpu / baseline[1]:.2f}") for name, wall, cpu in rows]
    print(text_table(["What", "Wall ms", "CPU ms", "CPU ÷ scipy's"], table, digits=0))


if __name__ == "__main__":
    main()
