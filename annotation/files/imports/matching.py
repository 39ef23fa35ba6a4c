"""Finding the pair of the study that a row of a file is about."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from lexcore.errors import InputError
from lexcore.tables.table import Problems, refuse_rows
from lexcore.words import WordPair


class Candidate(NamedTuple):
    position: int
    words: WordPair
    pos: str


class Reference(NamedTuple):
    """Whatever a row says about its pair."""

    number: str
    words: WordPair | None
    pos: str
    line: int


def match_rows(
    name: str, rows: Sequence[Reference], pairs: Sequence[Candidate], problems: Problems
) -> dict[int, int]:
    """The source position of each row's line: by pair number, by words, or else by its place.

    Where words repeat, the file's first such row is the study's first such pair, and so on.
    A row that finds no pair is added to `problems`.
    """
    if not any(row.number or row.words for row in rows):
        refuse_rows(name, problems)  # Each one shifts the places of the rest.
        if len(rows) != len(pairs):
            raise InputError(
                f"{name} has {len(rows):,} rows and the study has {len(pairs):,} pairs. "
                "Give each row its pair's number in a column named pair, or its source words."
            )
        return {row.line: pair.position for row, pair in zip(rows, pairs, strict=True)}
    by_number = {str(pair.position): pair for pair in pairs}
    by_words: defaultdict[WordPair, deque[Candidate]] = defaultdict(deque)
    for pair in pairs:
        by_words[pair.words.key()].append(pair)
    lines: dict[int, int] = {}
    for row in rows:
        numbered = by_number.get(row.number)
        if row.words and not (numbered and numbered.words.key() == row.words.key()):
            found = _next_free(by_words.get(row.words.key()), row.pos, lines)
        else:
            found = numbered
        if found is None and numbered and any(numbered.words):
            problems.append((row.line, _other_words(numbered)))
        elif found is None:
            named = " → ".join(row.words) if row.words else row.number or "?"
            problems.append((row.line, _("there is no pair “%s” here") % named[:100]))
        elif found.position in lines:
            problems.append((row.line, _("line %d has this pair too") % lines[found.position]))
        else:
            lines[found.position] = row.line
    return {line: position for position, line in lines.items()}


def _other_words(pair: Candidate) -> str:
    return _(
        "pair %(number)d is “%(words)s” here. If it was corrected after this file was made, "
        "enter these words and check the row, or remove the row"
    ) % {"number": pair.position, "words": " → ".join(pair.words)}


def _next_free(pairs: deque[Candidate] | None, pos: str, taken: dict[int, int]) -> Candidate | None:
    if not pairs:
        return None
    while len(pairs) > 1 and pairs[0].position in taken:
        pairs.popleft()
    fitting = (p for p in pairs if p.position not in taken and (not pos or p.pos == pos))
    return next(fitting, pairs[0])
