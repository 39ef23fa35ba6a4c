"""Everything that happened to one pair's words."""

from datetime import datetime
from typing import NamedTuple

from annotation.access import Access
from annotation.models import Comment, Decision, EditionPair, Member, Role, Translation
from annotation.quality.translations import must_stay_blind

DECIDED = {
    Decision.Kind.SOURCE: "corrected",
    Decision.Kind.AGREED: "settled by agreement",
    Decision.Kind.ADJUDICATED: "decided",
    Decision.Kind.IMPORTED: "imported",
}


class Entry(NamedTuple):
    """Words that are both empty say "untranslatable"; a message has none."""

    at: datetime
    by: Member | None
    what: str
    text: str = ""
    word1: str | None = None
    word2: str | None = None


def pair_history(access: Access, pair: EditionPair) -> list[Entry]:
    answers = (
        [] if must_stay_blind(access, pair) else pair.translations.select_related("translator")
    )
    entries = [
        *(
            Entry(row.created_at, row.translator, _standing(row, pair), row.note, *row.words)
            for row in answers
        ),
        *(
            Entry(row.created_at, row.by, DECIDED[Decision.Kind(row.kind)], "", *row.words)
            for row in pair.decisions.select_related("by")
        ),
        *(
            Entry(row.created_at, row.by, _purpose(row), row.text)
            for row in pair.comments.select_related("by")
        ),
        *(
            Entry(row.created_at, row.rater, "reported" + ", closed" * row.resolved, row.text)
            for row in pair.reports.select_related("rater")
        ),
    ]
    return sorted(entries, key=lambda entry: entry.at)


def _standing(row: Translation, pair: EditionPair) -> str:
    if row.source_version != pair.source_version:
        return "translated an earlier source pair"
    if row.late:
        return "translated, too late to count"
    return "translated" if row.current else "translated, changed since"


def _purpose(comment: Comment) -> str:
    return "sent back" if comment.by.role == Role.MANAGER else "wrote"
