"""The sheet in which a translator works away from the site."""

from datetime import timedelta

from django.utils.translation import gettext as _

from annotation.files.exports import Export
from annotation.models import Member
from annotation.translation.lookup import source_scores
from annotation.translation.queue import hold_pairs
from lexcore.errors import InputError

HOLD_DAYS = 7
MAX_SHEET_PAIRS = 5_000
_SOURCE = ("pair", "word1", "word2", "pos", "source score")
_ANSWER = ("translation1", "translation2", "no single word", "untranslatable", "note")


def issue_sheet(count: int, *, by: Member) -> Export:
    """The translator's next pairs, which are then kept for them."""
    sources = [pair.source for pair in hold_pairs(by, count, timedelta(days=HOLD_DAYS))]
    if not sources:
        raise InputError(_("No pairs are waiting for you."))
    scores = source_scores(by.study, {source.pk: source.score for source in sources})
    rows = [
        (source.position, *source.words, source.pos, scores.get(source.pk), *[""] * len(_ANSWER))
        for source in sources
    ]
    return Export(f"{by.pseudonym} sheet", (*_SOURCE, *_ANSWER), rows)
