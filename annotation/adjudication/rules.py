"""Deciding a pair's words when the translators differ, or when someone doubts them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from annotation.models import Decision, EditionPair, Member, ProblemReport, Role, Translation
from annotation.settling import State, apply_decisions, lock_pairs
from annotation.translation.answers import active_seconds, check_words
from lexcore.errors import InputError
from lexcore.words import WordPair
from lexgrade.database import id_batches

CHANGED = gettext_lazy("This changed while you were looking at it. Please look again.")


@dataclass(frozen=True)
class Ruling:
    """With `revision`, it is refused if the pair has changed since the adjudicator saw it."""

    pair_id: int
    words: WordPair
    revision: int | None = None
    seconds: float = 0
    dismiss_checks: bool = False


@transaction.atomic
def adjudicate(rulings: Sequence[Ruling], *, by: Member) -> list[Decision]:
    """Settle all of the pairs or none, and close the problems reported on them."""
    if by.role != Role.ADJUDICATOR:
        raise InputError(_("Only an adjudicator can decide a pair."))
    pairs = lock_pairs(ruling.pair_id for ruling in rulings)
    for ruling in rulings:
        _check(ruling, pairs.get(ruling.pair_id), by)
    if len(pairs) < len(rulings):
        raise InputError(_("Give one decision for each pair."))
    for step in id_batches(pairs):
        if Translation.objects.filter(pair__in=step, translator__user=by.user_id).exists():
            raise InputError(_("You translated this pair, so someone else must decide it."))
    _resolve_reports({ruling.pair_id: ruling.seconds for ruling in rulings})
    decisions = apply_decisions(
        [
            Decision(
                pair=pairs[ruling.pair_id],
                **ruling.words._asdict(),
                kind=Decision.Kind.ADJUDICATED,
                by=by,
                seconds=active_seconds(ruling.seconds),
            )
            for ruling in rulings
        ]
    )
    for step in id_batches(ruling.pair_id for ruling in rulings if ruling.dismiss_checks):
        EditionPair.objects.filter(pk__in=step).update(checks_dismissed=True)
    return decisions


def _resolve_reports(seconds: dict[int, float]) -> None:
    """A report that came in while the adjudicator was looking at the pair stays open."""
    now = timezone.now()
    for step in id_batches(seconds):
        reports = ProblemReport.objects.filter(pair__in=step, resolved=False)
        seen = [
            report_id
            for report_id, pair_id, made in reports.values_list("pk", "pair_id", "created_at")
            if (now - made).total_seconds() >= seconds[pair_id]
        ]
        reports.filter(pk__in=seen).update(resolved=True)


def _check(ruling: Ruling, pair: EditionPair | None, by: Member) -> None:
    if pair is None or pair.edition_id != by.edition_id:
        raise InputError(_("This pair is not part of your work."))
    if pair.state == State.TRANSLATING:
        raise InputError(_("This pair is still being translated."))
    if ruling.revision not in (None, pair.revision):
        raise InputError(str(CHANGED))
    check_words(ruling.words)
