"""The one way in which a pair's words are fixed or changed."""

from django.db import transaction

from annotation.models import Decision, EditionPair, Member, Rating
from lexcore.words import WordPair

UNTRANSLATABLE = WordPair("", "")


@transaction.atomic
def settle(
    pair: EditionPair, words: WordPair, *, kind: Decision.Kind, by: Member | None
) -> Decision:
    """Fix the pair's words. Ratings of an earlier wording stop counting."""
    pair.refresh_from_db(from_queryset=EditionPair.objects.select_for_update())
    words = words.cleaned()
    # Mending case or spacing leaves the words that raters saw the same.
    if words.key() != pair.words.key():
        pair.wording += 1
        pair.has_quota = False
        pair.ratings.filter(status=Rating.Status.CURRENT).update(status=Rating.Status.RETIRED)
    pair.word1, pair.word2 = words
    states = EditionPair.State
    pair.state = states.UNTRANSLATABLE if words == UNTRANSLATABLE else states.SETTLED
    pair.save()
    return pair.decisions.create(**words._asdict(), wording=pair.wording, kind=kind, by=by)
