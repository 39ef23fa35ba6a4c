"""HyperLex and CL-HyperLex as a study, with their authors' scores released."""

from typing import Any

from django.db import transaction

from annotation.models import Dataset, Decision, Edition, Member, Role, SourcePair, Study
from annotation.models.release import Row
from annotation.releases.datasets import store_dataset
from annotation.releases.rules import release_scores
from annotation.releases.snapshot import SingleRating
from annotation.settling import settle_many
from annotation.studies.pairs import add_language, add_pairs
from annotation.studies.rules import create_study
from lexcore import benchmarks
from lexcore.catalogue import RESOURCES
from lexcore.derivation import exact
from lexcore.progress import Progress, silent
from lexcore.reported import CLEAR_PAPER, MEAN_IAA, PAIRWISE_IAA
from lexcore.words import Pair, WordPair
from lexgrade.accounts.models import User

_RESOURCE = RESOURCES["hyperlex"]
_CREDIT = {"name": _RESOURCE.title, "citation": _RESOURCE.citation}
_DESCRIPTION = (
    "The published English, German, Croatian and Italian sets, with the scores of their authors' "
    "raters. The cross-lingual sets are here twice: as the authors released them, and as derived "
    "from the four releases."
)
# In this order the derived sets are named like the published ones.
_LANGUAGES = ("en", "de", "hr", "it")


def import_benchmarks(*, by: User, progress: Progress = silent) -> Study:
    """The user's study of the benchmarks. A second call only finishes what the first left."""
    benchmarks.relations()  # Missing files must stop us before anything is created.
    benchmarks.graded_set("en")
    manager = manager_of_benchmarks(by) or create_study(
        by=by, source_language="en", description=_DESCRIPTION, licence=_RESOURCE.licence, **_CREDIT
    )
    study = manager.study
    if not study.pairs.exists():
        add_pairs(_source_pairs(), by=manager)
    for done, language in enumerate(_LANGUAGES):
        progress("Importing the benchmarks", done, len(_LANGUAGES))
        edition = study.editions.filter(language=language).first()
        edition = edition or add_language(language, by=manager)
        if not edition.releases.exists():
            _release(edition, manager)
    for name in benchmarks.CROSS_LINGUAL:
        _store_cross_lingual(study, name)
    return study


def manager_of_benchmarks(user: User) -> Member | None:
    managed = Member.objects.filter(user=user, role=Role.MANAGER, active=True)
    return managed.filter(study__in=Study.objects.filter(**_CREDIT)).first()


def _words(pair: Pair) -> WordPair:
    return WordPair(pair.word1.replace("_", " "), pair.word2.replace("_", " ")).cleaned()


def _source_pairs() -> list[SourcePair]:
    relations = benchmarks.relations()
    random, lexical = (benchmarks.published_split(name).parts for name in benchmarks.SPLITS)
    return [
        SourcePair(
            **_words(pair)._asdict(),
            pos=pair.pos,
            score=score,
            relation=relations[number],
            random_split=random[number],
            lexical_split=lexical.get(number, ""),
        )
        for pair, score, (number,) in zip(*benchmarks.graded_set("en"), strict=True)
    ]


def _release(edition: Edition, manager: Member) -> None:
    pairs, scores, _ = benchmarks.graded_set(edition.language)
    if not edition.is_source:
        ids = dict(edition.pairs.values_list("source__position", "pk"))
        words = {ids[number]: _words(pair) for number, pair in enumerate(pairs, 1)}
        settle_many(words, kind=Decision.Kind.IMPORTED, by=manager)
    release_scores(
        edition,
        {number: exact(score) for number, score in enumerate(scores, 1)},
        by=manager,
        note="As published",
        ratings=_english_ratings() if edition.is_source else (),
        record=_record(edition.language),
    )


def _record(language: str) -> dict[str, Any]:
    cited = {
        "pairwise": PAIRWISE_IAA.values[language],
        "mean": MEAN_IAA.values[language],
        "alpha": None,
    }
    figures = {name: {"value": value, "interval": None} for name, value in cited.items()}
    return {"agreement": {"independent": figures, "source": f"{CLEAR_PAPER}, Table 3"}}


def _english_ratings() -> list[SingleRating]:
    """They do not say who gave them, so they give a ceiling but no agreement."""
    return [
        (number, f"rating-{place}", score)
        for number, scores in enumerate(benchmarks.english_ratings(), 1)
        for place, score in enumerate(scores, 1)
    ]


def _store_cross_lingual(study: Study, name: str) -> None:
    first, second = name.split("-")
    if study.datasets.filter(kind=Dataset.Kind.PUBLISHED, lang1=first, lang2=second).exists():
        return
    rows = [
        Row(*pair._replace(**_words(pair)._asdict()), exact(score), sources)
        for pair, score, sources in zip(*benchmarks.graded_set(name), strict=True)
    ]
    one, other = (
        study.editions.get(language=tag).releases.get(number=1) for tag in (first, second)
    )
    with transaction.atomic():
        store_dataset(Dataset.Kind.PUBLISHED, rows, one, other)
