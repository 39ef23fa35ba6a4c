"""The answers in a file of translations, each matched to its pair."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from annotation.files.imports.matching import Candidate, Reference, match_rows
from annotation.files.imports.plan import as_written
from annotation.models import Edition
from annotation.settling import UNTRANSLATABLE
from annotation.translation.answers import Answer, check_answer
from lexcore.errors import InputError
from lexcore.tables import Table
from lexcore.tables.table import Problems, refuse_rows
from lexcore.tables.translations import parse_translations
from lexcore.words import WordPair

_FEW_ROWS = 3


class Filled(NamedTuple):
    source: Candidate
    answer: Answer


def filled_rows(table: Table, edition: Edition, *, ticked: bool) -> list[Filled]:
    """With `ticked`, an answer of several words needs no tick that no single word fits."""
    problems: Problems = []
    rows = parse_translations(table, problems)
    if not any(row.is_filled for row in rows):
        refuse_rows(table.name, problems)
        raise InputError(_("%s has no translations filled in.") % table.name)
    # An empty row keeps its place among repeated pairs, unless numbers tell those apart.
    rows = [row for row in rows if row.is_filled or not row.number]
    sources, versions = _source_pairs(edition)
    references = [Reference(row.number, row.source, row.pos, row.line) for row in rows]
    positions = match_rows(table.name, references, list(sources.values()), problems)
    filled = []
    for row in rows:
        if row.is_filled and (position := positions.get(row.line)):
            pair_id, version = versions[position]
            words = as_written(row.words, table) if row.words else UNTRANSLATABLE
            tick = ticked or row.no_single_word
            answer = Answer(pair_id, words, tick, row.note, source_version=version)
            filled.append(Filled(sources[position], answer))
            try:
                check_answer(answer)
            except InputError as error:
                problems.append((row.line, error.message))
    refuse_rows(table.name, problems)
    copied = sum(source.words.key() == answer.words.key() for source, answer in filled)
    # Related languages share many words, but not nearly all.
    if len(filled) > _FEW_ROWS and copied > 0.9 * len(filled) and not rows[0].source:
        raise InputError(_("These are the source words. Say which columns hold the translations."))
    return filled


def _source_pairs(edition: Edition) -> tuple[dict[int, Candidate], dict[int, tuple[int, int]]]:
    """By position: the source pair, and the id and source version of the edition's pair."""
    sources, versions = {}, {}
    fields = "source__position", "source__word1", "source__word2", "source__pos"
    pairs = edition.pairs.order_by("source__position").values_list(*fields, "pk", "source_version")
    for position, word1, word2, pos, pk, version in pairs:
        sources[position] = Candidate(position, WordPair(word1, word2), pos)
        versions[position] = pk, version
    return sources, versions
