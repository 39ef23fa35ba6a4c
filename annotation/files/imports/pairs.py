"""Importing source pairs."""

from collections import Counter
from functools import partial

from annotation.files.imports.plan import SHOWN_ROWS, Importer, Plan, as_written, by_index, counted
from annotation.models import Member, SourcePair
from annotation.releases.rules import STRAY
from annotation.studies.pairs import MAX_PAIRS, add_pairs
from lexcore.errors import InputError
from lexcore.tables import PairRow, Table
from lexcore.tables.columns import find_columns
from lexcore.tables.pairs import PAIR_ROLES, parse_pairs
from lexcore.tables.table import Problems, refuse_rows
from lexcore.words import WordPair
from lexgrade.web.progress import tracked

_ROLES = {
    "word1": "Word X",
    "word2": "Word Y",
    "pos": "Part of speech",
    "score": "Source score",
    "relation": "Relation",
    "random_split": "Random split",
    "lexical_split": "Lexical split",
}
_TELLING_SCORES = 10


def pairs_importer(*, by: Member, again: bool = False) -> Importer:
    """With `again`, a file is added even though the study has all of its pairs."""
    return Importer(
        _ROLES,
        lambda table: by_index(find_columns(table, PAIR_ROLES)),
        partial(_plan, by=by, again=again),
        MAX_PAIRS,
        [by.study.source_language],
    )


def _plan(table: Table, by: Member, again: bool) -> Plan:
    problems: Problems = []
    rows = parse_pairs(table, deferred=problems)
    refuse_rows(table.name, problems + _in_other_languages(rows, by.study.source_language))
    keys = Counter(WordPair(row.pair.word1, row.pair.word2).key() for row in rows)
    present = {WordPair(*words).key() for words in by.study.pairs.values_list("word1", "word2")}
    known = sum(count for key, count in keys.items() if key in present)
    if known == len(rows) and not again:
        raise InputError(f"The study already has every pair of {table.name}.")
    scores = [row.score for row in rows if row.score is not None]
    doubts = _doubts_about_scale(scores, by.study.scale) if scores else []
    summary = [f"{counted(len(rows), 'pair')} to add."]
    if scores:
        summary.append(f"{len(scores):,} with a score, from {min(scores):g} to {max(scores):g}.")
        summary += doubts
    if repeats := len(rows) - len(keys):
        summary.append(f"{counted(repeats, 'repeat')} within the file, each a pair of its own.")
    if known:
        summary.append(f"{known:,} already in the study, and added again.")

    def carry_out() -> str:
        add_pairs(
            [_source_pair(row, table) for row in tracked(rows, "Preparing the pairs…")], by=by
        )
        return " ".join([f"Added {counted(len(rows), 'pair')}.", *doubts])

    first = [_source_pair(row, table) for row in rows[:SHOWN_ROWS]]
    shown = [
        name for name in _ROLES if any(getattr(pair, name) not in ("", None) for pair in first)
    ]
    cells = [[getattr(pair, name) for name in shown] for pair in first]
    return Plan(summary, [_ROLES[name] for name in shown], cells, carry_out)


def _doubts_about_scale(scores: list[float], scale: range) -> list[str]:
    """A set of some size comes near the top of the scale on which it was rated."""
    low, high = scale[0], scale[-1]
    fits = low - STRAY <= min(scores) and max(scores) <= high + STRAY
    is_short = len(scores) >= _TELLING_SCORES and max(scores) < high - (high - low) / 4
    if fits and not is_short:
        return []
    return [
        f"These scores seem to be on another scale than the study's, which is {low} to {high}. "
        "If so, rescale them first: they are compared with your raters' scores as they are."
    ]


def _source_pair(row: PairRow, table: Table) -> SourcePair:
    return SourcePair(
        **as_written((row.pair.word1, row.pair.word2), table)._asdict(),
        pos=row.pair.pos,
        score=row.score,
        relation=row.relation,
        random_split=row.random_split,
        lexical_split=row.lexical_split,
    )


def _in_other_languages(rows: list[PairRow], language: str) -> Problems:
    allowed = {"", language.partition("-")[0]}
    return [
        (row.line, f"a word is in {min(other)}, but the source language is {language}")
        for row in rows
        if (other := {tag.partition("-")[0] for tag in row.pair[1:4:2]} - allowed)
    ]
