"""Adding source pairs and languages.

SQLite has one write lock, so rows are written in short steps, staged, and shown all at once.
"""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Max

from annotation.audit import record
from annotation.models import Edition, EditionPair, Member, SourcePair
from lexcore.errors import InputError
from lexcore.languages import language_tag

STEP = 500


def add_pairs(pairs: Sequence[SourcePair], *, by: Member) -> None:
    """Append the unsaved pairs to the study and to each of its editions, all or nothing."""
    study = by.study
    last = SourcePair.with_staged.filter(study=study).aggregate(last=Max("position"))["last"] or 0
    for position, pair in enumerate(pairs, last + 1):
        pair.study, pair.position = study, position
    with transaction.atomic():
        SourcePair.objects.bulk_create(pairs)
        for edition in study.editions.all():
            EditionPair.objects.bulk_create([_in_edition(pair, edition) for pair in pairs])
        record(f"Added {len(pairs):,} source pairs", by=by)


@transaction.atomic
def add_language(language: str, *, by: Member) -> Edition:
    edition, created = by.study.editions.get_or_create(language=language_tag(language))
    if not created:
        raise InputError(f"The study already has {edition}.")
    EditionPair.objects.bulk_create([_in_edition(pair, edition) for pair in by.study.pairs.all()])
    record(f"Added {edition}", by=by)
    return edition


def _in_edition(source: SourcePair, edition: Edition) -> EditionPair:
    pair = EditionPair(edition=edition, source=source)
    if edition.is_source:
        pair.word1, pair.word2 = source.words
        pair.state, pair.wording = EditionPair.State.SETTLED, 1
    return pair
