"""Which pairs an adjudicator may see, and which wait for them."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from annotation.models import (
    Comment,
    Decision,
    Edition,
    EditionPair,
    Member,
    ProblemReport,
    Role,
    Translation,
)
from annotation.settling import State
from annotation.translation.lookup import search_pairs, with_answers

OPEN_REPORTS = ProblemReport.objects.filter(resolved=False, wording=F("pair__wording"))
WAITING = Q(state=State.ADJUDICATING) | (
    Q(pk__in=OPEN_REPORTS.values("pair")) & ~Q(state=State.TRANSLATING)
)


def visible_pairs(adjudicator: Member) -> QuerySet[EditionPair]:
    """Pairs past translation that this person did not translate, in any role that they hold."""
    pairs = EditionPair.objects.filter(~_translated_by(adjudicator), edition=adjudicator.edition_id)
    roles = Member.objects.filter(user=adjudicator.user_id, study=adjudicator.study_id)
    if (
        not adjudicator.study.may_rate_own_pairs
        and roles.filter(role=Role.RATER, active=True).exists()
    ):
        # They must not look up the source of a pair that they go on to rate.
        pairs = pairs.filter(WAITING | Q(pk__in=decided_by(adjudicator)))
    return pairs.exclude(state=State.TRANSLATING)


def decided_by(adjudicator: Member) -> QuerySet:
    return Decision.objects.filter(by=adjudicator).values("pair")


def waiting_pairs(adjudicator: Member) -> QuerySet[EditionPair]:
    """Disagreements and reported pairs. `asked` marks those where the adjudicator spoke last."""
    later = Comment.objects.filter(pair=OuterRef("pair"), pk__gt=OuterRef("pk"))
    changed = Translation.objects.filter(
        pair=OuterRef("pair"), created_at__gt=OuterRef("created_at")
    )
    decided = Decision.objects.filter(pair=OuterRef("pair"), created_at__gt=OuterRef("created_at"))
    question = Comment.objects.filter(
        ~Exists(later), ~Exists(changed), ~Exists(decided), pair=OuterRef("pk"), by=adjudicator
    )
    return visible_pairs(adjudicator).filter(WAITING).annotate(asked=Exists(question))


def find_pairs(adjudicator: Member, show: str, search: str) -> QuerySet[EditionPair]:
    """`show` is "waiting", "decided" (by this adjudicator) or "all"."""
    pairs = waiting_pairs(adjudicator) if show == "waiting" else visible_pairs(adjudicator)
    if show == "decided":
        pairs = pairs.filter(pk__in=decided_by(adjudicator))
    return with_answers(search_pairs(pairs, search))


def count_waiting(adjudicator: Member) -> int:
    return waiting_pairs(adjudicator).count()


def count_undecidable(edition: Edition) -> int:
    """Waiting pairs that every adjudicator, if there is any, translated."""
    pairs = edition.pairs.filter(WAITING)
    for adjudicator in edition.members.filter(role=Role.ADJUDICATOR, active=True):
        pairs = pairs.filter(_translated_by(adjudicator))
    return pairs.count()


def next_pair(adjudicator: Member, after: int | None = None) -> EditionPair | None:
    """The next pair that needs no reply first, going round from the one with the id `after`."""
    ready = waiting_pairs(adjudicator).exclude(asked=True).order_by("pk")  # type: ignore[misc]
    if after is not None:
        return ready.filter(pk__gt=after).first() or ready.first()
    # Several adjudicators start far apart, so that they seldom meet on one pair.
    peers = Member.objects.filter(
        edition=adjudicator.edition_id, role=Role.ADJUDICATOR, active=True
    )
    start = ready.count() * peers.filter(pk__lt=adjudicator.pk).count() // max(peers.count(), 1)
    return ready[start:].first()


def decision_before(adjudicator: Member, pair: EditionPair) -> Decision | None:
    """Their latest decision, or the one before this pair's, so that they can step further back."""
    decisions = adjudicator.decisions.exclude(pair=pair)
    own = adjudicator.decisions.filter(pair=pair).last()
    return (decisions.filter(pk__lt=own.pk) if own else decisions).last()


def _translated_by(person: Member) -> Exists:
    return Exists(Translation.objects.filter(pair=OuterRef("pk"), translator__user=person.user_id))
