"""Studies of invented words, and their pages. Django must be set up first."""

from collections.abc import Callable

import numpy as np
from django.core.files.base import ContentFile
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
from lexcore.words import WordPair
from lexgrade.accounts.models import User
from models_app.resources.uploads import add_resource
from models_app.training.rules import request_training
from tests.cast import client_for
from tests.jobs import run_jobs

LANGUAGES = ("de", "it", "hr")


def make_study(size: int) -> Member:
    """Work at every stage: four released languages, with 13, 4, 4 and 4 raters, and two models.

    Returns the manager.
    """
    random = np.random.default_rng(size)
    manager = new_study()
    words = random.integers(size, size=(size, 2))
    pairs = [
        SourcePair(word1=f"a{x}", word2=f"b{y}", pos="NV"[x % 5 == 0], score=random.uniform(0, 6))
        for x, y in words.tolist()
    ]
    add_pairs(pairs, by=manager)
    for language in LANGUAGES:
        _translate(add_language(language, by=manager))
    for edition in manager.study.editions.all():
        for _ in range(13 if edition.is_source else 4):
            _rate(join(edition, Role.RATER), random)
        release_edition(edition, by=manager)
    _train(manager, pairs)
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
    """One answer in eight differs, and the last pairs wait for each role."""
    words = _invented_words(edition)
    for other_word in ("", "other"):
        answers = [
            Answer(pk, WordPair(x + other_word * (pk % 8 == 0), y), seconds=9)
            for pk, (x, y) in list(words.items())[:-50]
        ]
        submit_translations(answers, by=join(edition, Role.TRANSLATOR))
    disputed = edition.pairs.filter(state="adjudicating").values_list("pk", flat=True)
    rulings = [Ruling(pk, words[pk], seconds=9) for pk in disputed[20:]]
    adjudicate(rulings, by=join(edition, Role.ADJUDICATOR))


def _rate(rater: Member, random: np.random.Generator) -> None:
    assert rater.edition
    settled = rater.edition.pairs.filter(state="settled").values_list("pk", "source__score")
    ids, truth = np.array(list(settled)[50 * (rater.pk % 2) :]).T
    scores = np.clip(np.round(truth + random.normal(0, 0.8, len(ids))), 0, 6)
    Rating.objects.bulk_create(
        Rating(pair_id=int(pk), rater=rater, wording=1, score=int(score), seconds=3)
        for pk, score in zip(ids, scores, strict=True)
    )


def _train(manager: Member, pairs: list[SourcePair]) -> None:
    taxonomy = "".join(f"{pair.word1} {pair.word2}\n" for pair in pairs[::3])
    add_resource(ContentFile(taxonomy.encode(), "taxonomy.txt"), "entailment", "en", by=manager)
    for kind in ("lear", "distributional"):
        request_training(kind, by=manager)
    run_jobs()
