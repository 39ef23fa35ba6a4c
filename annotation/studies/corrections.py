"""Correcting a source pair after work on it has begun."""

from typing import Any

from django.db import transaction

from annotation.audit import record
from annotation.models import Decision, Member, SourcePair
from annotation.settling import reopen, settle
from annotation.studies.pairs import tidy

FIELDS = ["word1", "word2", "pos", "score", "relation"]


@transaction.atomic
def correct_pair(
    source: SourcePair, *, by: Member, keep_translations: bool = False, **changes: Any
) -> None:
    """New words are rated again, and translated again unless the translations still hold."""
    source.refresh_from_db(from_queryset=SourcePair.objects.select_for_update(no_key=True))
    old_words, old_score, before = source.words, source.score, _describe(source)
    for name, value in changes.items():
        setattr(source, name, value)
    tidy(source)
    if _describe(source) == before:
        return
    replaced = source.words.key() != old_words.key() and not keep_translations
    source.revision += replaced
    if replaced and source.score == old_score:
        source.score = None  # It was given to other words.
    source.save()
    if source.words != old_words:
        original = source.in_editions.get(edition__language=source.study.source_language)
        if not original.decisions.exists():
            original.decisions.create(**old_words._asdict(), wording=1, kind=Decision.Kind.SOURCE)
        if replaced:
            reopen(source, by=by)
        else:
            settle(original, source.words, kind=Decision.Kind.SOURCE, by=by)
    record(f"Corrected pair {source.position} from {before} to {_describe(source)}", by=by)


def _describe(source: SourcePair) -> str:
    details = [source.pos, source.relation, "" if source.score is None else str(source.score)]
    return ", ".join([f"“{source}”", *filter(None, details)])
