"""What a manager can do about a doubtful translation."""

from collections.abc import Collection

from django.db import transaction

from annotation.audit import record
from annotation.models import Comment, Edition, EditionPair, Member, ProblemReport
from annotation.settling import State, lock_pairs, save_pairs
from annotation.translation.answers import check_text
from lexcore.errors import InputError

# Each with the reason that the adjudicator reads if the manager gives none.
DOUBTS = {
    "reported": "Raters reported a problem.",
    "checks": "It fails a check.",
    "suspect": "The raters' scores are far from the source score.",
}


@transaction.atomic
def send_back(edition: Edition, pair_ids: Collection[int], reason: str, *, by: Member) -> int:
    """Take settled pairs out of rating and of new releases until they are decided again."""
    reason = check_text(reason)
    if edition.is_source:
        raise InputError("The source language has no adjudicator. Correct the source pair instead.")
    pairs = _chosen(edition, pair_ids)
    pairs = [pair for pair in pairs if pair.state in (State.SETTLED, State.UNTRANSLATABLE)]
    if not pairs:
        raise InputError("Only a settled pair can be sent back.")
    for pair in pairs:
        pair.state = State.ADJUDICATING
    save_pairs(pairs)
    Comment.objects.bulk_create(
        [
            Comment(pair=pair, by=by, source_version=pair.source_version, text=reason)
            for pair in pairs
        ],
        500,
    )
    record(f"Sent {len(pairs):,} of the {edition} pairs back to adjudication", by=by)
    return len(pairs)


@transaction.atomic
def accept_pairs(edition: Edition, pair_ids: Collection[int], doubt: str, *, by: Member) -> int:
    """Let pairs stand despite one of the `DOUBTS`. That holds until they are reworded."""
    if doubt not in DOUBTS:
        raise InputError("Pairs are accepted from the reported, failing or suspect lists.")
    pairs = _chosen(edition, pair_ids)
    if doubt == "reported":
        ProblemReport.objects.filter(pair__in=pairs).update(resolved=True)
    for pair in pairs:
        pair.checks_dismissed |= doubt == "checks"
        pair.shift_accepted |= doubt == "suspect"
    save_pairs(pairs)
    record(f"Accepted {len(pairs):,} of the {edition} pairs as they are ({doubt})", by=by)
    return len(pairs)


def _chosen(edition: Edition, pair_ids: Collection[int]) -> list[EditionPair]:
    pairs = [pair for pair in lock_pairs(pair_ids).values() if pair.edition_id == edition.pk]
    if not pairs or len(pairs) < len(set(pair_ids)):
        raise InputError(f"Choose one or more of the {edition} pairs.")
    return pairs
