"""Handing in translations. A pair takes two, and settles itself if they agree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.models import Edition, EditionPair, Member, Role, Translation
from annotation.settling import UNTRANSLATABLE, State, lock_pairs
from annotation.translation.answers import (
    Answer,
    active_seconds,
    check_answer,
    check_text,
    is_multi_word,
)
from annotation.translation.checks import Checker
from annotation.translation.comparing import Change, compare_answers
from annotation.translation.lookup import ANSWER_FIELDS
from annotation.translation.queue import PLACES, lock_edition
from lexcore.errors import InputError
from lexcore.words import WordPair
from lexgrade.database import STEP, id_batches

CONTENT = attrgetter("words", "note", "source_version")


def submit_translations(answers: Sequence[Answer], *, by: Member) -> list[Translation]:
    """Store all of the answers or none, and return the row that stands for each.

    An answer that the pair no longer needs is kept as `late`. One handed in again changes nothing.
    """
    if by.role != Role.TRANSLATOR or by.edition is None:
        raise InputError(_("Only a translator can hand in translations."))
    sources = _source_words(by.edition, (answer.pair_id for answer in answers))
    rows = [_row_for(answer, by, sources) for answer in answers]
    _run_checks(rows, sources, by.edition, by)
    with transaction.atomic():
        lock_edition(by)
        pairs = lock_pairs(sources)
        history = _history(pairs)
        before = {pair_id: _standing(history[pair_id]) for pair_id in pairs}
        stored = [
            _place(row, answer, pairs[row.pair_id], history[row.pair_id])
            for row, answer in zip(rows, answers, strict=True)
        ]
        replaced = [old.pk for olds in before.values() for old in olds if not old.current]
        for step in id_batches(replaced):
            Translation.objects.filter(pk__in=step).update(current=False)
        new = [row for row, kept in zip(rows, stored, strict=True) if row is kept]
        Translation.objects.bulk_create(new, STEP)
        for step in id_batches(pairs):
            by.translation_holds.filter(pair__in=step).delete()
        changed = {row.pair_id: _standing(history[row.pair_id]) for row in new if row.current}
        compare_answers([Change(pairs[key], before[key], after) for key, after in changed.items()])
    return stored


def dismiss_checks(pair: EditionPair, *, by: Member) -> Translation:
    """The translator stands by their answer."""
    answer = pair.translations.filter(translator=by, current=True).first()
    if answer is None:
        raise InputError(_("This pair is not part of your work."))
    answer.checks_dismissed = True
    answer.save(update_fields=["checks_dismissed"])
    return answer


def _source_words(edition: Edition, pair_ids: Iterable[int]) -> dict[int, WordPair]:
    pairs = edition.pairs.values_list("pk", "source__word1", "source__word2")
    return {
        pair_id: WordPair(*words)
        for step in id_batches(pair_ids)
        for pair_id, *words in pairs.filter(pk__in=step)
    }


def _key(words: Iterable[str]) -> str:
    return "\t".join(WordPair(*words).key())


def _row_for(answer: Answer, by: Member, sources: dict[int, WordPair]) -> Translation:
    if answer.pair_id not in sources:
        raise InputError(_("This pair is not part of your work."))
    check_answer(answer)
    words, now = answer.words.cleaned(), timezone.now()
    return Translation(
        pair_id=answer.pair_id,
        translator_id=by.pk,
        **words._asdict(),
        key=_key(words),
        untranslatable=words == UNTRANSLATABLE,
        no_single_word=is_multi_word(words),
        note=check_text(answer.note),
        seconds=active_seconds(answer.seconds),
        token=answer.token,
        created_at=max(by.joined_at, min(answer.answered_at or now, now)),
    )


def _run_checks(
    rows: list[Translation], sources: dict[int, WordPair], edition: Edition, by: Member
) -> None:
    """Repeats are looked for among the translator's own answers only, to keep them blind."""
    own = by.translations.filter(current=True)
    if len(rows) <= STEP // 2:
        keys = {_key(words) for row in rows for words in (row.words, reversed(row.words))}
        own = own.filter(key__in=keys)
    checker = Checker(edition)
    for pair_id, *words in own.values_list("pair_id", *ANSWER_FIELDS):
        if pair_id not in sources:
            checker.add(WordPair(*words[:2]), WordPair(*words[2:]))
    for row in rows:
        row.checks = checker.failed(sources[row.pair_id], row.words)
        checker.add(sources[row.pair_id], row.words)


def _history(pair_ids: Iterable[int]) -> defaultdict[int, list[Translation]]:
    history = defaultdict(list)
    for step in id_batches(pair_ids):
        for row in Translation.objects.filter(pair__in=step).order_by("pk"):
            history[row.pair_id].append(row)
    return history


def _standing(history: list[Translation]) -> list[Translation]:
    return [row for row in history if row.current]


def _place(
    row: Translation, answer: Answer, pair: EditionPair, history: list[Translation]
) -> Translation:
    """Add the row to the pair's history, or return the one that it repeats."""
    seen = answer.source_version
    row.source_version = pair.source_version if seen is None else seen
    own = [old for old in history if old.translator_id == row.translator_id]
    previous = next(iter(_standing(own)), None)
    has_room = pair.state == State.TRANSLATING and len(_standing(history)) < PLACES
    row.late = row.source_version != pair.source_version or not (previous or has_room)
    for old in own:
        same = CONTENT(old) == CONTENT(row)
        if (row.token and old.token == row.token) or (same and (old.current or row.late)):
            return old
    overtaken = previous and answer.answered_at and row.created_at < previous.created_at
    row.current = not (row.late or overtaken)
    if previous and row.current:
        previous.current = False
    history.append(row)
    return row
