"""Importing translations: final ones, one translator's answers, or a translator's own sheet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotation.audit import record
from annotation.files.imports.matching import Candidate, Reference, match_rows
from annotation.files.imports.plan import SHOWN_ROWS, Importer, Plan, as_written, by_index, counted
from annotation.files.outsiders import add_outsider, members_by_name
from annotation.files.sheets import MAX_SHEET_PAIRS
from annotation.models import Decision, Edition, EditionPair, Member, Role
from annotation.settling import UNTRANSLATABLE, settle_many
from annotation.studies.pairs import MAX_PAIRS
from annotation.translation.answers import Answer, check_answer
from annotation.translation.rules import submit_translations
from lexcore.errors import InputError
from lexcore.tables import Table
from lexcore.tables.table import refuse_rows
from lexcore.tables.translations import parse_translations, translation_columns
from lexcore.words import WordPair, word_key
from lexgrade.database import in_steps

_ROLES = {
    "number": gettext_lazy("Pair number"),
    "word1": gettext_lazy("Source word X"),
    "word2": gettext_lazy("Source word Y"),
    "pos": gettext_lazy("Part of speech"),
    "translation1": gettext_lazy("Translation of X"),
    "translation2": gettext_lazy("Translation of Y"),
    "no_single_word": gettext_lazy("No single word fits"),
    "untranslatable": gettext_lazy("Untranslatable"),
    "note": gettext_lazy("Note"),
}
_SHOWN = ("number", "word1", "word2", "translation1", "translation2")
_STEP = MAX_SHEET_PAIRS  # So that a sheet is always one transaction.


class _Filled(NamedTuple):
    source: Candidate
    answer: Answer


def translations_importer(
    edition: Edition, *, by: Member, translator: str = "", replace: bool = False
) -> Importer:
    """The answers of the `translator` of that name, or with none, the pairs' final words."""
    if edition.is_source:
        raise InputError(f"{edition} is the source language, so it has no translations.")
    if word_key(translator):
        return _importer(partial(_plan_answers, edition=edition, by=by, name=translator), MAX_PAIRS)
    return _importer(partial(_plan_final, edition=edition, by=by, replace=replace), MAX_PAIRS)


def sheet_importer(edition: Edition, *, by: Member) -> Importer:
    return _importer(partial(_plan_sheet, edition=edition, by=by), MAX_SHEET_PAIRS)


def _importer(plan: Callable[[Table], Plan], max_rows: int) -> Importer:
    roles = {role: str(label) for role, label in _ROLES.items()}
    return Importer(roles, lambda table: by_index(translation_columns(table)), plan, max_rows)


def _plan_sheet(table: Table, edition: Edition, by: Member) -> Plan:
    filled = _filled_rows(table, edition, ticked=False)

    def carry_out() -> str:
        stored = submit_translations([row.answer for row in filled], by=by)
        message = _("Translations handed in: %d.") % len(stored)
        if late := sum(row.late for row in stored):
            message += " " + _("Kept, but no longer needed: %d.") % late
        return message

    return _plan(
        [_("Translations to hand in: %d.") % len(filled), *_changes(filled, by)], filled, carry_out
    )


def _plan_answers(table: Table, edition: Edition, by: Member, name: str) -> Plan:
    filled = _filled_rows(table, edition, ticked=True)
    known = members_by_name(edition, Role.TRANSLATOR).get(word_key(name))
    who = f"{name} ({known})" if known else f"{name}, a new translator with no account"

    def carry_out() -> str:
        translator, late = known or add_outsider(name, Role.TRANSLATOR, edition), 0
        for step in in_steps(filled, _STEP):
            stored = submit_translations([row.answer for row in step], by=translator)
            late += sum(row.late for row in stored)
        done = f"Imported {counted(len(filled), 'translation')} by {translator}"
        record(done, by=by)
        return f"{done}." + (f" {late:,} are kept, but were no longer needed." if late else "")

    summary = [f"{counted(len(filled), 'answer')} by {who}.", *_changes(filled, known)]
    return _plan(summary, filled, carry_out)


def _plan_final(table: Table, edition: Edition, by: Member, replace: bool) -> Plan:
    filled = _filled_rows(table, edition, ticked=True)
    decided = edition.pairs.filter(
        state__in=[EditionPair.State.SETTLED, EditionPair.State.UNTRANSLATABLE]
    )
    now = {pk: WordPair(*words) for pk, *words in decided.values_list("pk", "word1", "word2")}
    changed = [row.answer for row in filled if now.get(row.answer.pair_id) != row.answer.words]
    reworded = sum(
        answer.pair_id in now and now[answer.pair_id].key() != answer.words.key()
        for answer in changed
    )
    summary = [f"{counted(len(changed), 'pair')} to settle with these words."]
    if len(changed) < len(filled):
        summary.append(f"{len(filled) - len(changed):,} already have them.")
    if reworded:
        effect = f"{counted(reworded, 'settled pair')} would be reworded and need rating again."
        if not replace:
            raise InputError(f"{effect} If you mean that, choose to replace settled translations.")
        summary.append(effect)

    def carry_out() -> str:
        for step in in_steps(changed, _STEP):
            words = {answer.pair_id: answer.words for answer in step}
            settle_many(words, kind=Decision.Kind.IMPORTED, by=by)
        done = f"Imported {counted(len(changed), 'final translation')} in {edition}"
        record(done, by=by)
        return f"{done}."

    return _plan(summary, filled, carry_out)


def _filled_rows(table: Table, edition: Edition, *, ticked: bool) -> list[_Filled]:
    """With `ticked`, an answer of several words needs no tick that no single word fits."""
    rows = parse_translations(table)
    if any(row.number or row.source for row in rows):
        rows = [row for row in rows if row.words or row.untranslatable]
    pairs = edition.pairs.order_by("source__position").values_list(
        "source__position", "source__word1", "source__word2", "source__pos", "pk", "source_version"
    )
    found = {n: (Candidate(n, WordPair(x, y), pos), *rest) for n, x, y, pos, *rest in pairs}
    references = [Reference(row.number, row.source, row.pos, row.line) for row in rows]
    positions = (
        match_rows(table.name, references, [pair[0] for pair in found.values()]) if rows else []
    )
    filled, problems = [], []
    for row, position in zip(rows, positions, strict=True):
        if row.words or row.untranslatable:
            source, pair_id, version = found[position]
            words = as_written(row.words, table) if row.words else UNTRANSLATABLE
            answer = Answer(pair_id, words, ticked or row.no_single_word, row.note, 0, version)
            filled.append(_Filled(source, answer))
            problems += [(row.line, problem) for problem in _problems(answer)]
    refuse_rows(table.name, problems)
    if not filled:
        raise InputError(_("%s has no translations filled in.") % table.name)
    if (
        2 * sum(row.source.words.key() == row.answer.words.key() for row in filled)
        > len(filled)
        > 3
    ):
        raise InputError(_("These are the source words. Say which columns hold the translations."))
    return filled


def _problems(answer: Answer) -> list[str]:
    try:
        check_answer(answer)
    except InputError as error:
        return [error.message]
    return []


def _changes(filled: Sequence[_Filled], translator: Member | None) -> list[str]:
    if translator is None:
        return []
    own = translator.translations.filter(current=True).values_list("pair", "word1", "word2")
    before = {pair_id: WordPair(*words) for pair_id, *words in own}
    changes = sum(before.get(a.pair_id, a.words) != a.words for _source, a in filled)
    return [_("Earlier answers that they replace: %d.") % changes] if changes else []


def _plan(summary: list[str], filled: Sequence[_Filled], carry_out: Callable[[], str]) -> Plan:
    rows = [(pair.position, *pair.words, *answer.words) for pair, answer in filled[:SHOWN_ROWS]]
    return Plan(summary, [str(_ROLES[role]) for role in _SHOWN], rows, carry_out)
