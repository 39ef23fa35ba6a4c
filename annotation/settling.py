"""The one way in which a pair's words are fixed or changed."""

from collections.abc import Iterable, Mapping

from django.db import transaction
from django.db.models import F

from annotation.models import (
    Decision,
    EditionPair,
    Member,
    ProblemReport,
    Rating,
    SourcePair,
    Translation,
)
from lexcore.words import WordPair
from lexgrade.database import STEP, id_batches

UNTRANSLATABLE = WordPair("", "")

State = EditionPair.State


def lock_pairs(ids: Iterable[int]) -> dict[int, EditionPair]:
    """The pairs as they are now, held until the transaction ends."""
    locked = EditionPair.objects.select_for_update(no_key=True).order_by("pk")
    return {pair.pk: pair for step in id_batches(ids) for pair in locked.filter(pk__in=step)}


def save_pairs(pairs: Iterable[EditionPair]) -> None:
    """Save locked pairs as a new revision. An upsert is many times faster than `bulk_update`."""
    pairs = list(pairs)
    for pair in pairs:
        pair.revision += 1
    fields = ["word1", "word2", "state", "wording", "revision", "words_agreed"]
    fields += ["checks_dismissed", "shift_accepted"]
    EditionPair.objects.bulk_create(
        pairs, STEP, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )


def apply_decisions(decisions: list[Decision]) -> list[Decision]:
    """Store decisions on locked pairs. Ratings of an earlier wording stop counting."""
    reworded = []
    for decision in decisions:
        pair, words = decision.pair, decision.words.cleaned()
        # Mending case or spacing leaves the words that raters saw the same.
        if words.key() != pair.words.key():
            if pair.wording:
                reworded.append(pair.pk)
            pair.wording += 1
            pair.checks_dismissed = pair.shift_accepted = False
        pair.word1, pair.word2 = decision.word1, decision.word2 = words
        pair.state = State.UNTRANSLATABLE if words == UNTRANSLATABLE else State.SETTLED
        decision.wording = pair.wording
    save_pairs(decision.pair for decision in decisions)
    for step in id_batches(reworded):
        ratings = Rating.objects.filter(pair__in=step, status=Rating.Status.CURRENT)
        ratings.update(status=Rating.Status.RETIRED)
        EditionPair.objects.filter(pk__in=step).update(has_quota=False)
        ProblemReport.objects.filter(pair__in=step).update(resolved=True)
    return Decision.objects.bulk_create(decisions, STEP)


@transaction.atomic
def settle_many(
    words: Mapping[int, WordPair], *, kind: Decision.Kind, by: Member | None
) -> list[Decision]:
    """Fix the words of each pair, given by its id."""
    pairs = lock_pairs(words).values()
    return apply_decisions(
        [Decision(pair=pair, kind=kind, by=by, **words[pair.pk]._asdict()) for pair in pairs]
    )


def settle(
    pair: EditionPair, words: WordPair, *, kind: Decision.Kind, by: Member | None
) -> Decision:
    [decision] = settle_many({pair.pk: words}, kind=kind, by=by)
    pair.refresh_from_db()
    return decision


@transaction.atomic
def reopen(source: SourcePair, *, by: Member) -> None:
    """After the source pair's words were corrected, have it translated again in every language.

    Its ratings wait: they count again if the new translation has the same words.
    """
    original = source.in_editions.filter(edition__language=source.study.source_language)
    in_source_language = dict.fromkeys(original.values_list("pk", flat=True), source.words)
    everywhere = lock_pairs(source.in_editions.values_list("pk", flat=True))
    translated = everywhere.keys() - in_source_language.keys()
    settle_many(in_source_language, kind=Decision.Kind.SOURCE, by=by)
    Translation.objects.filter(pair__in=translated).update(current=False)
    EditionPair.objects.filter(pk__in=translated).update(
        state=State.TRANSLATING,
        words_agreed=None,
        source_version=F("source_version") + 1,
        revision=F("revision") + 1,
    )
