"""The tables that can be downloaded. Raters appear in them by pseudonym only."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from annotation.access import Access
from annotation.files.imports.staged_ratings import check_no_import
from annotation.files.rating_order import given_ratings
from annotation.models import Dataset, Edition, EditionPair, Study
from annotation.models.release import Row
from annotation.releases.secrecy import visible_rows
from annotation.releases.snapshot import SingleRating, single_ratings
from lexcore.derivation import rounded
from lexcore.errors import InputError
from lexcore.tables.limits import MAX_CELLS, MAX_COLUMNS
from lexcore.tables.writing import Cell
from lexgrade.database import consistent_read
from lexgrade.web.progress import report

_DIGITS, _PUBLISHED_DIGITS = 6, 2
_PAIR = ("pair", "word1", "word2", "pos")
_SPLITS = ("random_split", "lexical_split")
_FACTS = ("relation", *_SPLITS)
_SCORED = ("word1", "lang1", "word2", "lang2", "pos", "score")

Words = dict[int, tuple[str, str, str]]  # word1, word2 and part of speech, by source position


class Export(NamedTuple):
    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Cell]]
    total: int = 0  # How many rows, where they are made one by one and may be very many.


def dataset_table(dataset: Dataset, access: Access, *, published_layout: bool) -> Export:
    rows = visible_rows(dataset, access)
    if published_layout:
        lines = (_published_row(row) for row in rows)
        return Export(dataset.name, ("WORD1", "WORD2", "POS", "AVG_SCORE"), lines)
    if dataset.kind != Dataset.Kind.RELEASE:
        crossed = ((*_scored(row), " ".join(map(str, row.sources))) for row in rows)
        return Export(dataset.name, (*_SCORED, "source_pairs"), crossed)
    relations, splits = dataset.relations(), access.study.pairs.values_list("position", *_SPLITS)
    facts = {number: (relations[number], *parts) for number, *parts in splits}
    numbered = ((row.sources[0], *_scored(row), *facts[row.sources[0]]) for row in rows)
    return Export(dataset.name, ("pair", *_SCORED, *_FACTS), numbered)


def released_ratings(dataset: Dataset, access: Access, layout: str) -> Export:
    words = {
        row.sources[0]: (row.word1, row.word2, row.pos) for row in visible_rows(dataset, access)
    }
    ratings = [rating for rating in dataset.release.content["ratings"] if rating[0] in words]
    return RATING_LAYOUTS[layout](f"{dataset.name} ratings", words, ratings)


def source_pairs(study: Study) -> Export:
    rows = study.pairs.values_list("position", "word1", "word2", "pos", "score", *_FACTS)
    return Export("source pairs", (*_PAIR, "score", *_FACTS), rows)


def _translations(edition: Edition) -> Export:
    """A pair that is not settled has no words here, so importing the table passes over it."""
    pairs = edition.pairs.order_by("source__position").values_list(
        "source__position",
        "source__word1",
        "source__word2",
        "source__pos",
        "word1",
        "word2",
        "state",
    )
    states = EditionPair.State
    rows = (
        (
            *(position, source1, source2, pos),
            *((word1, word2) if state == states.SETTLED else ("", "")),
            *("x" if state == states.UNTRANSLATABLE else "", state),
        )
        for position, source1, source2, pos, word1, word2, state in pairs
    )
    header = (*_PAIR, "translation1", "translation2", "untranslatable", "state")
    return Export(f"{edition.language} translations", header, rows)


def _counted_ratings(edition: Edition, layout: str) -> Export:
    report("Collecting the ratings…")
    pairs = edition.pairs.values_list("source__position", "word1", "word2", "source__pos")
    with consistent_read():
        check_no_import(pk=edition.pk)
        words = {position: (word1, word2, pos) for position, word1, word2, pos in pairs}
        ratings = single_ratings(edition)
    return RATING_LAYOUTS[layout](f"{edition.language} ratings", words, ratings)


def _rating_history(edition: Edition) -> Export:
    """Every answer to a pair of the study, whether or not it counts."""
    # Asked for first, so that the pairs and raters below include all of theirs.
    answers = given_ratings(edition.members.all()).exclude(pair=None)
    positions = dict(edition.pairs.values_list("pk", "source__position"))
    raters = {one.pk: (one.pseudonym, "x" if one.excluded else "") for one in edition.members.all()}
    fields = ("pair", "wording", "rater", "score", "round", "status", "seconds")
    in_utc = Cast("created_at", TextField())  # Parsing each time would double the work.
    rows = (
        (positions[pair], wording, name, *answer, excluded, f"{time[:10]}T{time[11:19]}+00:00")
        for pair, wording, rater, *answer, time in answers.values_list(*fields, in_utc).iterator()
        for name, excluded in [raters[rater]]
    )
    header = (*fields, "excluded", "time")
    return Export(f"{edition.language} rating history", header, rows, answers.count())


def _long(name: str, words: Words, ratings: Sequence[SingleRating]) -> Export:
    rows = ((position, *words[position], rater, score) for position, rater, score in ratings)
    return Export(f"{name} long", (*_PAIR, "rater", "score"), rows, len(ratings))


def _wide(name: str, words: Words, ratings: Sequence[SingleRating]) -> Export:
    by_pair: dict[int, dict[str, int]] = {}
    for position, rater, score in ratings:
        by_pair.setdefault(position, {})[rater] = score
    raters = sorted({rater for _, rater, _ in ratings}, key=lambda rater: (len(rater), rater))
    width = len(_PAIR) + len(raters)
    if width > MAX_COLUMNS or width * len(by_pair) > MAX_CELLS:
        raise InputError("There are too many raters for a column each. Choose one row a rating.")
    rows = (
        (position, *words[position], *map(scores.get, raters))
        for position, scores in by_pair.items()
    )
    return Export(f"{name} wide", (*_PAIR, *raters), rows, len(by_pair))


def _scored(row: Row) -> tuple[Cell, ...]:
    return *row.pair, rounded(row.score, _DIGITS)


def _published_row(row: Row) -> tuple[Cell, ...]:
    words = row.word1, row.word2
    if row.lang1 != row.lang2:
        words = f"{row.lang1}_{row.word1}", f"{row.lang2}_{row.word2}"
    return *words, row.pos, rounded(row.score, _PUBLISHED_DIGITS)


RATING_LAYOUTS = {"long": _long, "wide": _wide}
EDITION_TABLES: dict[str, Callable[[Edition], Export]] = {
    "translations": _translations,
    "ratings-long": lambda edition: _counted_ratings(edition, "long"),
    "ratings-wide": lambda edition: _counted_ratings(edition, "wide"),
    "rating-history": _rating_history,
}
