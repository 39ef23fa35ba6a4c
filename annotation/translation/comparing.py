"""What two answers do to their pair, and how often they agree."""

from typing import NamedTuple

from django.db.models import Count, F, Q, Sum

from annotation.models import Comment, Decision, Edition, EditionPair, Role, Translation
from annotation.settling import State, apply_decisions, save_pairs
from annotation.translation.queue import PLACES
from lexgrade.database import id_batches


class Change(NamedTuple):
    """A locked pair, with its standing answers before and after one translator's came in."""

    pair: EditionPair
    before: list[Translation]
    after: list[Translation]

    @property
    def reworded(self) -> bool:
        return sorted(row.key for row in self.before) != sorted(row.key for row in self.after)


class TranslationAgreement(NamedTuple):
    """Of the pairs that have had two answers, the share of pairs and of words that were equal."""

    compared: int
    agreed: int
    pairs: float | None
    words: float | None


def compare_answers(changes: list[Change]) -> None:
    ruled = _ruled_on([pair.pk for pair, *_ in changes if pair.state != State.TRANSLATING])
    agreed, others = [], []
    for change in changes:
        pair, first, last = change.pair, change.after[0], change.after[-1]
        if pair.state == State.TRANSLATING:
            if len(change.after) < PLACES:
                continue
            pair.words_agreed = sum(
                map(str.__eq__, first.words.key(), last.words.key(), strict=True)
            )
        respelled = pair.state == State.SETTLED and pair.words not in (first.words, last.words)
        if pair.pk in ruled:
            # Translators cannot overrule an adjudicator, but a new proposal is put before them.
            if change.reworded and last.words.key() != pair.words.key():
                pair.state = State.ADJUDICATING
        elif first.key != last.key:
            pair.state = State.ADJUDICATING
        elif change.reworded or respelled:
            agreed.append(Decision(pair=pair, kind=Decision.Kind.AGREED, **first.words._asdict()))
            continue
        others.append(pair)
    save_pairs(others)
    apply_decisions(agreed)


def translation_agreement(edition: Edition) -> TranslationAgreement:
    """From the answers as they first met, so that nothing said afterwards can raise it."""
    compared, agreed, words = edition.pairs.aggregate(
        compared=Count("words_agreed"),
        agreed=Count("pk", filter=Q(words_agreed=2)),
        words=Sum("words_agreed"),
    ).values()
    if not compared:
        return TranslationAgreement(0, 0, None, None)
    return TranslationAgreement(compared, agreed, agreed / compared, words / (2 * compared))


def _ruled_on(pair_ids: list[int]) -> set[int]:
    """Those whose latest decision was a person's, and those that a manager sent back."""
    decisions = Decision.objects.values_list("pair_id", "kind")
    sent_back = Comment.objects.filter(
        by__role=Role.MANAGER, source_version=F("pair__source_version")
    )
    ruled: set[int] = set()
    for step in id_batches(pair_ids):
        latest = dict(decisions.filter(pair__in=step))
        ruled.update(pair_id for pair_id, kind in latest.items() if kind != Decision.Kind.AGREED)
        ruled.update(sent_back.filter(pair__in=step).values_list("pair_id", flat=True))
    return ruled
