"""A study with work at every stage, of invented words. Django must be set up first.

Four languages, the first with 13 raters and the others with 4, all released, and one model.
"""

import numpy as np
from django.core.files.base import ContentFile

from annotation.adjudication.rules import Ruling, adjudicate
from annotation.models import Edition, Member, Rating, Role, SourcePair
from annotation.people.rules import add_member
from annotation.releases.rules import release_edition
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import create_study
from annotation.translation.answers import Answer
from annotation.translation.rules import submit_translations
from lexcore.words import WordPair
from lexgrade.accounts.models import User
from models_app.resources.uploads import add_resource
from models_app.training.rules import request_training
from tests.jobs import run_jobs

LANGUAGES = ("de", "it", "hr")


def make_study(size: int) -> Member:
    """Returns the manager."""
    random = np.random.default_rng(size)
    manager = create_study(name="Benchmark", by=User.objects.create_superuser("manager"))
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
            _rate(_join(edition, Role.RATER), random)
        release_edition(edition, by=manager)
    _train(manager, pairs)
    return manager


def _join(edition: Edition, role: Role) -> Member:
    user = User.objects.create_user(f"person{User.objects.count()}")
    return add_member(edition.study, user, role, edition)


def _translate(edition: Edition) -> None:
    """One answer in eight differs, and the last pairs wait for each role."""
    rows = edition.pairs.order_by("pk").values_list("pk", "source__word1", "source__word2")
    words = {pk: WordPair(edition.language + x, edition.language + y) for pk, x, y in rows}
    for other_word in ("", "other"):
        answers = [
            Answer(pk, WordPair(x + other_word * (pk % 8 == 0), y), seconds=9)
            for pk, (x, y) in list(words.items())[:-50]
        ]
        submit_translations(answers, by=_join(edition, Role.TRANSLATOR))
    disputed = edition.pairs.filter(state="adjudicating").values_list("pk", flat=True)
    rulings = [Ruling(pk, words[pk], seconds=9) for pk in disputed[20:]]
    adjudicate(rulings, by=_join(edition, Role.ADJUDICATOR))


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
