"""The agreement page and its neighbours, at a study's size, for a crowd, and ten times as large.

"Cold" is after a new rating, when every figure and interval is computed again. The baseline does
less: SciPy gives Pairwise-IAA alone, with no interval, from ratings that are already in memory.

    python -m benchmarks.agreement
"""

import os
from collections.abc import Callable, Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import django

from benchmarks.files import scipy_pairwise, seconds, simulate
from lexcore.agreement import Ratings
from lexcore.commands.console import text_table
from lexcore.words import WordPair

SIZES = [(13, 2_616, 13), (300, 2_616, 10), (13, 26_160, 13)]  # raters, pairs, ratings a pair
REPEATS = 3


def make_study(ratings: Ratings) -> tuple[Any, list[Any], int]:
    """A German edition with these ratings, and its manager, raters and one unrated pair."""
    from annotation.models import Decision, Rating, Role, SourcePair
    from annotation.people.rules import add_member
    from annotation.settling import settle_many
    from annotation.studies.pairs import add_language, add_pairs
    from annotation.studies.rules import create_study
    from lexgrade.accounts.models import User

    def user() -> User:
        return User.objects.create_superuser(f"user{User.objects.count()}")

    manager = create_study(name="Benchmark", by=user())
    numbers = range(len(ratings.pair_ids) + 1)
    add_pairs([SourcePair(word1=f"a{n}", word2=f"b{n}", score=3) for n in numbers], by=manager)
    edition = add_language("de", by=manager)
    pairs = list(edition.pairs.order_by("pk").values_list("pk", flat=True))
    words = {pair: WordPair(f"x{pair}", f"y{pair}") for pair in pairs}
    settle_many(words, kind=Decision.Kind.IMPORTED, by=manager)
    raters = [add_member(manager.study, user(), Role.RATER, edition) for _ in ratings.rater_ids]
    Rating.objects.bulk_create(
        Rating(rater_id=raters[rater].pk, pair_id=pairs[pair], wording=1, score=score, seconds=2)
        for rater, pair, score in zip(ratings.rater, ratings.pair, ratings.score, strict=True)
    )
    return manager, raters, pairs[-1]


def measure(ratings: Ratings) -> Iterator[tuple[str, float]]:
    from django.test import Client
    from django.urls import reverse

    manager, raters, spare_pair = make_study(ratings)
    client = Client(HTTP_HOST="127.0.0.1")
    client.force_login(manager.user, backend="lexgrade.accounts.backend.AccountBackend")

    def page(route: str, *arguments: object, **query: str) -> Callable[[], None]:
        def load() -> None:
            response = client.get(reverse(route, args=[manager.study_id, "de", *arguments]), query)
            assert response.status_code == 200, response.status_code

        return load

    cold = []
    for rater in raters[:REPEATS]:
        rater.ratings.create(pair_id=spare_pair, wording=1, score=3)
        cold.append(seconds(page("agreement")))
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
        yield name, median(seconds(load) for _ in range(REPEATS))


def main() -> None:
    rows = []
    with TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
            os.environ.pop(name, None)
        os.environ.update(LEXGRADE_HOME=home, DJANGO_SETTINGS_MODULE="lexgrade.settings")
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        for size in SIZES:
            ratings = simulate(*size)
            baseline = seconds(scipy_pairwise, ratings)
            times = [*measure(ratings), ("SciPy, Pairwise-IAA alone", baseline)]
            label = f"{size[0]} × {size[1]:,}"
            rows += [(label, what, 1000 * cpu, f"{cpu / baseline:.2f}") for what, cpu in times]
    print(text_table(["Raters × pairs", "What", "CPU ms", "CPU ÷ SciPy's"], rows, digits=0))


if __name__ == "__main__":
    main()
