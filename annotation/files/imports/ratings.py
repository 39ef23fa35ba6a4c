"""Importing ratings that were collected elsewhere."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from annotation.files.imports.matching import Candidate, Reference, match_rows
from annotation.files.imports.plan import (
    RATER_COLUMN,
    SHOWN_ROWS,
    Importer,
    Plan,
    by_index,
    counted,
)
from annotation.files.imports.staged_ratings import finish_import
from annotation.files.imports.storing_ratings import NewRating, store_ratings, unfinished_raters
from annotation.files.imports.twins import find_twins
from annotation.files.outsiders import MAX_NAME_LENGTH, members_by_name
from annotation.models import Edition, EditionPair, Member, Rating, Role
from annotation.rating.pool import worked_on
from lexcore.errors import InputError
from lexcore.tables import RatingsFile, Scale, Table
from lexcore.tables.limits import MAX_ROWS, check_limit
from lexcore.tables.ratings import parse_ratings, rating_columns
from lexcore.tables.table import Problems, refuse_rows
from lexcore.words import WordPair, word_key
from lexgrade.accounts.models import User
from lexgrade.web.progress import report

MAX_RATERS = 10_000
_NAMED_RATERS = 20
_ROLES = {
    "number": "Pair number",
    "word1": "Word X",
    "word2": "Word Y",
    "pos": "Part of speech",
    RATER_COLUMN: "One rater's scores",
    "rater": "Who rated",
    "rating": "Their score",
}


class RatedPair(NamedTuple):
    pk: int
    wording: int
    words: WordPair


def ratings_importer(
    edition: Edition, *, by: Member, new_raters: bool = False, replace: bool = False
) -> Importer:
    """A name that the language already has is that rater, unless all are `new_raters`."""
    plan = partial(_plan, edition=edition, by=by, new_raters=new_raters, replace=replace)
    return Importer(_ROLES, _columns, plan, MAX_ROWS, [edition.language])


def _columns(table: Table) -> dict[int, str]:
    columns, raters = rating_columns(table)
    return by_index(columns) | dict.fromkeys(raters, RATER_COLUMN)


def _plan(table: Table, edition: Edition, by: Member, new_raters: bool, replace: bool) -> Plan:
    finish_import(edition)
    problems: Problems = []
    file = parse_ratings(table, Scale(by.study.scale_min, by.study.scale_max, whole=True), problems)
    if not file.score:
        refuse_rows(table.name, problems)
        raise InputError(f"{table.name}: no ratings found.")
    report("Comparing with the study…")
    pairs = _rated_pairs(table.name, file, edition, problems)
    raters = _raters(table.name, file, {} if new_raters else members_by_name(edition, Role.RATER))
    people = {} if new_raters else _people(file, raters, edition)
    own = _own_pairs(edition, people)
    new, replaced, conflicts = _compare(table.name, file, pairs, raters, own, edition)
    if not new_raters:
        _refuse_twins(table.name, file, [one for one in new if not raters[one.rater]], edition)
    if not replace:
        refuse_rows(table.name, conflicts, "If these are corrections, choose to replace ratings.")
    if not new:
        raise InputError(f"The study already has every rating of {table.name}.")
    summary = [f"{counted(len(new), 'rating')} to add, from {counted(len(raters), 'rater')}."]
    if len(new) < len(file.score):
        summary.append(f"{len(file.score) - len(new):,} more are already in the study.")
    if replaced:
        summary.append(f"{len(replaced):,} replace earlier ones, which stay in the history.")
    summary += _introductions(file, raters)

    def carry_out() -> str:
        imported = {rater: user for rater, user in people.items() if user.imported}
        who = {r: member or imported.get(r) or file.raters[r] for r, member in raters.items()}
        store_ratings(edition, new, who, replaced, by=by)
        return f"Imported {counted(len(new), 'rating')}."

    first = zip(file.rater[:SHOWN_ROWS], file.item, file.score, strict=False)
    rows = [(*pairs[item].words, file.raters[rater], int(score)) for rater, item, score in first]
    return Plan(summary, ("Word X", "Word Y", "Rater", "Score"), rows, carry_out)


def _compare(
    name: str,
    file: RatingsFile,
    pairs: dict[int, RatedPair],
    raters: dict[int, Member | None],
    own: set[tuple[int, int]],
    edition: Edition,
) -> tuple[list[NewRating], list[int], Problems]:
    """The ratings that the study lacks, the ids of those that they replace, and on which lines."""
    earlier = _earlier_ratings(set(filter(None, raters.values())) - set(unfinished_raters(edition)))
    reviews = _reviews(edition)
    new, replaced, conflicts, barred = [], [], [], []
    for rater, item, score, line in zip(file.rater, file.item, file.score, file.line, strict=True):
        pair, member = pairs[item], raters[rater]
        if member and (before := earlier.get((member.pk, pair.pk))):
            # Downloads hold the review, which must never take the independent score's place.
            if score in (before[1], reviews.get((member.pk, pair.pk))):
                continue
            if (member.pk, pair.pk) in reviews:
                barred.append((line, f"{file.raters[rater]} has reviewed this pair, so it stands"))
            replaced.append(before[0])
            conflicts.append(
                (line, f"{file.raters[rater]} has already given this pair {before[1]}")
            )
        if (rater, pair.pk) in own:
            barred.append((line, f"{file.raters[rater]} translated or adjudicated this pair"))
        new.append(NewRating(rater, pair.pk, pair.wording, int(score)))
    refuse_rows(name, barred)
    return new, replaced, conflicts


def _rated_pairs(
    name: str, file: RatingsFile, edition: Edition, problems: Problems
) -> dict[int, RatedPair]:
    """The pair of each item that has a rating. It refuses the file's `problems` with its own."""
    rows = edition.pairs.order_by("source__position").values_list(
        "source__position", "source__pos", "word1", "word2", "pk", "wording", "state"
    )
    candidates, settled = [], {}
    for position, pos, word1, word2, pk, wording, state in rows:
        candidates.append(Candidate(position, WordPair(word1, word2), pos))
        if state == EditionPair.State.SETTLED:
            settled[position] = RatedPair(pk, wording, WordPair(word1, word2))
    if not settled:
        raise InputError(f"No pair has its words in {edition} yet. Import the translations first.")
    rated, known = set(file.item), {pair.words.key() for pair in settled.values()}
    # A row with no rating keeps its place among repeats, but need not be a pair of the study.
    items = {
        index: Reference(*item)
        for index, item in enumerate(file.items)
        if index in rated or item.words is None or item.words.key() in known
    }
    positions = match_rows(name, list(items.values()), candidates, problems)
    lines = {index: items[index].line for index in rated}
    problems += [
        (line, "this pair has no settled translation")
        for line in lines.values()
        if line in positions and positions[line] not in settled
    ]
    retired = Rating.objects.filter(pair__edition=edition, status=Rating.Status.RETIRED)
    reworded = set(retired.values_list("pair__source__position", flat=True).distinct())
    problems += [
        (line, "this pair was reworded, so give the words that were rated")
        for index, line in lines.items()
        if positions.get(line) in reworded and not items[index].words
    ]
    refuse_rows(name, problems)
    return {index: settled[positions[line]] for index, line in lines.items()}


def _raters(name: str, file: RatingsFile, known: dict[str, Member]) -> dict[int, Member | None]:
    """The member behind each of the file's raters who has a rating, or None for a new one."""
    names = {rater: file.raters[rater] for rater in sorted(set(file.rater))}
    check_limit(name, len(names), MAX_RATERS, "raters")
    check_limit(name, max(map(len, names.values())), MAX_NAME_LENGTH, "characters in a name")
    people = [known.get(word_key(label)) or word_key(label) for label in names.values()]
    person, columns = Counter(people).most_common(1)[0]
    if columns > 1:
        raise InputError(f"{name}: two raters are both {person}. Give each a name of their own.")
    return {rater: known.get(word_key(label)) for rater, label in names.items()}


def _earlier_ratings(raters: set[Member]) -> dict[tuple[int, int], tuple[int, int | None]]:
    current = Rating.objects.filter(
        rater__in=raters, round=Rating.Round.INDEPENDENT, status=Rating.Status.CURRENT
    )
    rows = current.values_list("rater", "pair", "pk", "score").iterator(10_000)
    return {(rater, pair): (pk, score) for rater, pair, pk, score in rows}


def _reviews(edition: Edition) -> dict[tuple[int, int], int]:
    reviews = Rating.objects.filter(
        rater__edition=edition, round=Rating.Round.REVIEW, status=Rating.Status.CURRENT
    )
    rows = reviews.values_list("rater", "pair", "score")
    return {(rater, pair): score for rater, pair, score in rows if score is not None}


def _people(
    file: RatingsFile, raters: dict[int, Member | None], edition: Edition
) -> dict[int, User]:
    """The raters who also translate or adjudicate. A new rater is known by such a person's name."""
    workers = members_by_name(edition.study, Role.TRANSLATOR, Role.ADJUDICATOR)
    found = {r: known or workers.get(word_key(file.raters[r])) for r, known in raters.items()}
    users = {worker.user_id for worker in workers.values()}
    return {rater: one.user for rater, one in found.items() if one and one.user_id in users}


def _own_pairs(edition: Edition, people: dict[int, User]) -> set[tuple[int, int]]:
    """Each of the file's raters with each pair that they may not rate."""
    pairs = edition.pairs.values_list("pk", flat=True)
    return {
        (rater, pk)
        for rater, user in people.items()
        if not edition.study.may_rate_own_pairs
        for pk in pairs.filter(worked_on("source", user.pk, edition.study_id))
    }


def _refuse_twins(name: str, file: RatingsFile, new: list[NewRating], edition: Edition) -> None:
    if twins := find_twins(edition, new):
        raise InputError(
            f"{name}: these raters would count twice. Name each by their pseudonym, or say that "
            "all are new raters.",
            [f"{file.raters[rater]} has the scores of {twin}" for rater, twin in twins.items()],
        )


def _introductions(file: RatingsFile, raters: dict[int, Member | None]) -> list[str]:
    groups = {
        "New raters, with no account": [file.raters[r] for r, known in raters.items() if not known],
        "Raters that the study has": [
            f"{file.raters[r]} ({known})" for r, known in raters.items() if known
        ],
    }
    return [
        f"{label}: {', '.join(names[:_NAMED_RATERS])}{' …' if names[_NAMED_RATERS:] else '.'}"
        for label, names in groups.items()
        if names
    ]
