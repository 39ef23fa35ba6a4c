"""Correcting how words are split. Corrections belong to the study, and keep their history."""

from collections.abc import Mapping
from itertools import chain, starmap
from typing import Any

from django.db import transaction

from annotation import audit
from annotation.models import Member, Study
from lexcore.errors import InputError
from lexcore.morphemes.corrections import Corrections, parse_split, read_corrections
from lexcore.morphemes.keys import Split, letters, term_key, write_splits
from lexcore.morphemes.lexicon import Lexicon
from lexcore.tables import Upload, in_unicode
from models_app.models import Aligner, SplitCorrection

MAX_UPLOADED_WORDS = 50_000


def corrections_of(study: Study, language: str, last: int | None = None) -> Corrections:
    """Those in force, now or when the correction with id `last` had been made."""
    history = study.split_corrections.filter(language=language)
    latest = dict(
        (history if last is None else history.filter(pk__lte=last)).values_list("word", "splits")
    )
    return {
        word: [Split(*s) for s in splits] for word, splits in latest.items() if splits is not None
    }


def correct_split(lexicon: Lexicon, word: str, parts: str | None, *, by: Member) -> None:
    """No parts keep the word whole, and None hands it back to the splitter."""
    try:
        splits = parse_split(word, parts or "", lexicon.affixes)
    except ValueError as error:
        raise InputError(f"The split cannot be used: {error}.") from None
    _store({term_key(word): None if parts is None else splits}, lexicon.source, by)


def upload_splits(lexicon: Lexicon, file: Upload, *, by: Member) -> int:
    """All of the file or none of it. Returns how many words it changed."""
    given = read_corrections(in_unicode(file, lexicon.source), lexicon.affixes)
    if len(given) > MAX_UPLOADED_WORDS:
        raise InputError(
            f"{file.name}: more than {MAX_UPLOADED_WORDS:,} words, which is the limit."
        )
    # A downloaded list may come back with a few rows edited. The others are no corrections.
    known = {key: lexicon.split(key) for key in given if key in lexicon.splits}
    known |= corrections_of(by.study, lexicon.source)
    shown = {key: write_splits(splits) for key, splits in known.items()}
    changed = {key: some for key, some in given.items() if write_splits(some) != shown.get(key)}
    with transaction.atomic():
        _store(changed, lexicon.source, by)
        audit.record(f"Uploaded {file.name}: {len(changed):,} corrected splits", by=by)
    return len(changed)


def count_unused(aligner: Aligner) -> int:
    """How many words were corrected since the aligner was made."""
    newer = aligner.study.split_corrections.filter(pk__gt=aligner.last_correction)
    return (
        newer.filter(language__in=aligner.languages).values("language", "word").distinct().count()
    )


def split_rows(study: Study, lexicon: Lexicon, query: str = "") -> list[dict[str, Any]]:
    """The complex and the corrected words, the commonest first. A query searches all words."""
    corrected, sought = corrections_of(study, lexicon.source), letters(term_key(query))
    added = ((key, (key, 0, ())) for key in corrected if key not in lexicon.splits)
    return [
        {
            "word": word,
            "count": count,
            "parts": write_splits(corrected.get(key, starmap(Split, splits))),
            "corrected": key in corrected,
        }
        for key, (word, count, splits) in chain(lexicon.splits.items(), added)
        if (sought in letters(key) if sought else splits or key in corrected)
    ]


def _store(splits: Mapping[str, list[Split] | None], language: str, by: Member) -> None:
    SplitCorrection.objects.bulk_create(
        SplitCorrection(study=by.study, language=language, word=word, splits=some, by=by)
        for word, some in splits.items()
    )
