"""Studies of invented words, and their pages. Django must be set up first."""

from collections.abc import Callable

import numpy as np
from django.core.files.base import ContentFile
from django.db import transaction
from django.urls import reverse

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.models import Decision, Edition, Member, Rating, Role, SourcePair
from annotation.people.rules import add_member
from annotation.releases.rules import release_edition
from annotation.settling import settle_many
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import create_study
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from benchmarks.harness import Stopwatch
from lexcore.words import WordPair
from lexgrade.accounts.models import User
from lexgrade.inserting import insert_rows
from models_app.resources.uploads import add_resource
from models_app.training.rules import request_training
from tests.cast import client_for
from tests.jobs import run_jobs

LANGUAGES = ("de", "it", "hr")
COMMON_WORD = "a0"


def make_study(size: int, stopwatch: Stopwatch | None = None) -> Member:
    """Work at every stage: four released languages, with 13, 4, 4 and 4 raters, and two models.

    Returns the manager.
    """
    random, watch = np.random.default_rng(size), Stopwatch() if stopwatch is None else stopwatch
    manager = new_study()
    words = random.integers(size, size=(size, 2))
    words[::25, 0] = 0
    pairs = [
        SourcePair(word1=f"a{x}", word2=f"b{y}", pos="NV"[x % 5 == 0], score=random.uniform(0, 6))
        for x, y in words.tolist()
    ]
    add_pairs(pairs, by=manager)
    for language in LANGUAGES:
        _translate(add_language(language, by=manager))
    for edition in manager.study.editions.all():
        _rate([join(edition, Role.RATER) for _ in range(13 if edition.is_source else 4)], random)
        release_edition(edition, by=manager)
    with watch("Job: preparing ten data sets for the leaderboard"):
        run_jobs()
    taxonomy = "".join(f"{pair.word1} {pair.word2}\n" for pair in pairs[::3])
    add_resource(ContentFile(taxonomy.encode(), "taxonomy.txt"), "entailment", "en", by=manager)
    for kind in ("lear", "distributional"):
        request_training(kind, by=manager)
        with watch(f"Job: training and scoring {kind}"):
            run_jobs()
    return manager


def new_study() -> Member:
    """Returns the manager."""
    return create_study(name="Benchmark", by=User.objects.create_superuser(_next_name()))


def add_settled_language(language: str, manager: Member) -> Edition:
    edition = add_language(language, by=manager)
    settle_many(_invented_words(edition), kind=Decision.Kind.IMPORTED, by=manager)
    return edition


def loader(member: Member, route: str, *arguments: object, **query: object) -> Callable[[], None]:
    """Loads a route of the member's study, as that member."""
    client, address = client_for(member), reverse(route, args=[member.study_id, *arguments])

    def load() -> None:
        response = client.get(address, query, headers={"Host": "localhost"})
        assert response.status_code == 200, response.status_code

    return load


def join(edition: Edition, role: Role) -> Member:
    return add_member(edition.study, User.objects.create_user(_next_name()), role, edition)


def _next_name() -> str:
    return f"person{User.objects.count()}"


def _invented_words(edition: Edition) -> dict[int, WordPair]:
    rows = edition.pairs.order_by("pk").values_list("pk", "source__word1", "source__word2")
    return {pk: WordPair(edition.language + x, edition.language + y) for pk, x, y in rows}


def _translate(edition: Edition) -> None:
    """One answer in eight differs. The last pairs wait, and so do the common word's disputes."""
    words = _invented_words(edition)
    for other_word in ("", "other"):
        answers = [
            Answer(pk, WordPair(x + other_word * (pk % 8 == 0), y), seconds=9)
            for pk, (x, y) in list(words.items())[:-50]
        ]
        submit_translations(answers, by=join(edition, Role.TRANSLATOR))
    disputed = edition.pairs.filter(state="adjudicating").exclude(source__word1=COMMON_WORD)
    rulings = [Ruling(pk, words[pk], seconds=9) for pk in disputed.values_list("pk", flat=True)]
    adjudicate(rulings, by=join(edition, Role.ADJUDICATOR))


def _rate(raters: list[Member], random: np.random.Generator) -> None:
    """All at once and each in an order of their own, so that a rater's rows lie scattered."""
    assert raters[0].edition
    settled = raters[0].edition.pairs.filter(state="settled").values_list("pk", "source__score")
    ids, truth = np.array(list(settled)).T
    rows = []
    for rater in raters:
        scores = np.clip(np.round(truth + random.normal(0, 0.8, len(ids))), 0, 6)
        rows.append(
            np.column_stack([np.full_like(ids, rater.pk), ids, scores])[50 * (rater.pk % 2) :]
        )
    store_ratings(random.permutation(np.concatenate(rows)))


@transaction.atomic
def store_ratings(rows: np.ndarray) -> None:
    """Each row is a rater's id, a pair's id and a score."""
    names = ["rater", "pair", "score", "wording", "seconds"]
    insert_rows(Rating, names, [(*row, 1, 3.0) for row in rows.astype(int).tolist()])
