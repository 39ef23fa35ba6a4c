"""Importing translations: final ones, one translator's answers, or a translator's own sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotation.audit import record
from annotation.files.imports.answers import Filled, filled_rows
from annotation.files.imports.plan import SHOWN_ROWS, Importer, Plan, by_index, counted
from annotation.files.outsiders import add_outsider, members_by_name
from annotation.files.sheets import MAX_SHEET_PAIRS
from annotation.models import Decision, Edition, EditionPair, Member, Role
from annotation.settling import settle_many
from annotation.translation.rules import submit_translations
from lexcore.errors import InputError
from lexcore.tables import Table
from lexcore.tables.translations import translation_columns
from lexcore.words import WordPair, word_key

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
MAX_TRANSLATIONS = 50_000  # An import is one transaction, which SQLite's other writers wait for.


def translations_importer(
    edition: Edition, *, by: Member, translator: str = "", replace: bool = False
) -> Importer:
    """The answers of the `translator` of that name, or with none, the pairs' final words."""
    if edition.is_source:
        raise InputError(f"{edition} is the source language, so it has no translations.")
    if word_key(translator):
        plan = partial(_plan_answers, edition=edition, by=by, name=translator)
    else:
        plan = partial(_plan_final, edition=edition, by=by, replace=replace)
    return _importer(plan, edition, MAX_TRANSLATIONS)


def sheet_importer(edition: Edition, *, by: Member) -> Importer:
    return _importer(partial(_plan_sheet, edition=edition, by=by), edition, MAX_SHEET_PAIRS)


def _importer(plan: Callable[[Table], Plan], edition: Edition, max_rows: int) -> Importer:
    roles = {role: str(label) for role, label in _ROLES.items()}
    languages = [edition.study.source_language, edition.language]
    return Importer(
        roles, lambda table: by_index(translation_columns(table)), plan, max_rows, languages
    )


def _plan_sheet(table: Table, edition: Edition, by: Member) -> Plan:
    filled = filled_rows(table, edition, ticked=False)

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
    filled = filled_rows(table, edition, ticked=True)
    known = members_by_name(edition, Role.TRANSLATOR).get(word_key(name))
    who = f"{name} ({known})" if known else f"{name}, a new translator with no account"

    @transaction.atomic
    def carry_out() -> str:
        rater = members_by_name(edition.study, Role.RATER).get(word_key(name))
        person = rater.user if rater and rater.user.imported else name
        translator = known or add_outsider(person, Role.TRANSLATOR, edition)
        stored = submit_translations([row.answer for row in filled], by=translator)
        late = sum(row.late for row in stored)
        done = f"Imported {counted(len(filled), 'translation')} by {translator}"
        record(done, by=by)
        return f"{done}." + (f" {late:,} are kept, but were no longer needed." if late else "")

    summary = [f"{counted(len(filled), 'answer')} by {who}.", *_changes(filled, known)]
    return _plan(summary, filled, carry_out)


def _plan_final(table: Table, edition: Edition, by: Member, replace: bool) -> Plan:
    filled = filled_rows(table, edition, ticked=True)
    decided = edition.pairs.filter(
        state__in=[EditionPair.State.SETTLED, EditionPair.State.UNTRANSLATABLE]
    )
    now = {pk: WordPair(*words) for pk, *words in decided.values_list("pk", "word1", "word2")}
    changed = [row.answer for row in filled if now.get(row.answer.pair_id) != row.answer.words]
    # A pair that is back with the adjudicator still has its words and ratings.
    doubted = edition.pairs.filter(state=EditionPair.State.ADJUDICATING, wording__gt=0)
    had = now | {pk: WordPair(*words) for pk, *words in doubted.values_list("pk", "word1", "word2")}
    reworded = sum(
        answer.pair_id in had and had[answer.pair_id].key() != answer.words.key()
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

    @transaction.atomic
    def carry_out() -> str:
        words = {answer.pair_id: answer.words for answer in changed}
        settle_many(words, kind=Decision.Kind.IMPORTED, by=by)
        done = f"Imported {counted(len(changed), 'final translation')} in {edition}"
        record(done, by=by)
        return f"{done}."

    return _plan(summary, filled, carry_out)


def _changes(filled: Sequence[Filled], translator: Member | None) -> list[str]:
    if translator is None:
        return []
    own = translator.translations.filter(current=True).values_list("pair", "word1", "word2")
    before = {pair_id: WordPair(*words) for pair_id, *words in own}
    changes = sum(before.get(a.pair_id, a.words) != a.words for _source, a in filled)
    return [_("Earlier answers that they replace: %d.") % changes] if changes else []


def _plan(summary: list[str], filled: Sequence[Filled], carry_out: Callable[[], str]) -> Plan:
    rows = [(pair.position, *pair.words, *answer.words) for pair, answer in filled[:SHOWN_ROWS]]
    return Plan(summary, [str(_ROLES[role]) for role in _SHOWN], rows, carry_out)
