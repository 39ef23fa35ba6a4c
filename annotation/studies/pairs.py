"""Adding source pairs and languages."""

import math
from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db.models import Q, QuerySet

from annotation.audit import record
from annotation.models import Edition, EditionPair, Member, SourcePair, Study
from annotation.models.pairs import draw_lot
from annotation.studies.splits import assign_splits
from annotation.studies.staging import Staging, staging
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexcore.words import clean
from lexgrade.web.progress import tracked

MAX_PAIRS = 500_000
MAX_LANGUAGES = 100
COLUMNS = [
    "position",
    "word1",
    "word2",
    "pos",
    "score",
    "relation",
    "random_split",
    "lexical_split",
]
_columns = attrgetter(*COLUMNS)


def add_pairs(pairs: Sequence[SourcePair], *, by: Member) -> None:
    """Append the unsaved pairs to the study and to each of its editions, all or nothing."""
    study = by.study
    for pair in pairs:
        tidy(pair)
    with staging(study) as stage:
        present = study.pairs.count()
        if present + len(pairs) > MAX_PAIRS:
            raise InputError(f"A study holds at most {MAX_PAIRS:,} pairs.")
        for position, pair in enumerate(pairs, present + 1):
            pair.study, pair.position = study, position
        assign_splits(study, pairs)
        rows = ((study.pk, *_columns(pair)) for pair in tracked(pairs, "Storing the pairs…"))
        stage.insert(SourcePair, ["study", *COLUMNS], rows)
        added = SourcePair.with_staged.filter(study=study, position__gt=present)
        for pair, pk in zip(pairs, added.values_list("pk", flat=True), strict=True):
            pair.pk = pk
        for edition in study.editions.all():
            _add_to_edition(stage, edition, pairs)
    record(f"Added {len(pairs):,} source pairs", by=by)


def add_language(language: str, *, by: Member) -> Edition:
    study = by.study
    edition = Edition(study=study, language=language_tag(language), staged=True)
    with staging(study) as stage:
        if study.editions.filter(language=edition.language).exists():
            raise InputError(f"The study already has {edition}.")
        if study.editions.count() >= MAX_LANGUAGES:
            raise InputError(f"A study has at most {MAX_LANGUAGES} languages.")
        edition.save()
        _add_to_edition(stage, edition, study.pairs.only("study"))
    edition.staged = False
    record(f"Added {edition}", by=by)
    return edition


def tidy(pair: SourcePair) -> None:
    pair.word1, pair.word2 = pair.words.cleaned()
    pair.pos = pair.pos.strip().upper()
    if not all(pair.words):
        raise InputError("A pair needs both of its words.")
    if pair.score is not None and not math.isfinite(pair.score):
        raise InputError(f"The score of “{pair}” is not a number.")


def search_pairs(study: Study, text: str) -> QuerySet[SourcePair]:
    text = clean(text)
    return study.pairs.filter(Q(word1__icontains=text) | Q(word2__icontains=text))


def _add_to_edition(stage: Staging, edition: Edition, sources: Iterable[SourcePair]) -> None:
    """The source language's pairs are settled from the start."""
    names, settled = ["edition", "source", "lot"], EditionPair.State.SETTLED.value
    rows: list[tuple]
    if edition.is_source:
        names += ["word1", "word2", "state", "wording"]
        rows = [(edition.pk, pair.pk, draw_lot(), *pair.words, settled, 1) for pair in sources]
    else:
        rows = [(edition.pk, pair.pk, draw_lot()) for pair in sources]
    stage.insert(EditionPair, names, tracked(rows, f"Adding the pairs in {edition}…"))
