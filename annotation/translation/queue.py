"""Sharing pairs out among translators, two to a pair."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from annotation.adjudication.discussion import questions_for
from annotation.models import Edition, EditionPair, Member, Translation, TranslationHold
from lexgrade.database import count_of

PLACES = 2
BATCH = 40
HOLD_TIME = timedelta(minutes=30)


def lock_edition(translator: Member) -> None:
    """Make the language's translators take turns, until the transaction ends."""
    Edition.objects.select_for_update(no_key=True).get(pk=translator.edition_id or 0)


def unanswered_pairs(translator: Member) -> QuerySet[EditionPair]:
    answered = translator.translations.filter(pair=OuterRef("pk"), current=True)
    return EditionPair.objects.filter(
        ~Exists(answered), edition=translator.edition_id, state=EditionPair.State.TRANSLATING
    )


def open_pairs(translator: Member) -> QuerySet[EditionPair]:
    """The unanswered pairs in which others' answers and holds leave a place."""
    holds = TranslationHold.objects.filter(expires_at__gt=timezone.now(), translator__active=True)
    answers = Translation.objects.filter(pair=OuterRef("pk"), current=True)
    others = holds.filter(pair=OuterRef("pk")).exclude(translator=translator)
    taken = count_of(answers) + count_of(others)
    return unanswered_pairs(translator).alias(taken=taken).filter(taken__lt=PLACES)


def count_waiting(translator: Member) -> int:
    return open_pairs(translator).count() + questions_for(translator).count()


@transaction.atomic
def hold_pairs(
    translator: Member, count: int = BATCH, duration: timedelta = HOLD_TIME
) -> list[EditionPair]:
    """The translator's next pairs, in order. Each keeps a place for them for `duration`."""
    lock_edition(translator)
    until = timezone.now() + duration
    pairs = list(open_pairs(translator).select_related("source").order_by("pk")[:count])
    holds = translator.translation_holds
    holds.filter(expires_at__lt=until).delete()
    new = [TranslationHold(pair=pair, translator=translator, expires_at=until) for pair in pairs]
    TranslationHold.objects.bulk_create(new, 500, ignore_conflicts=True)
    return pairs
