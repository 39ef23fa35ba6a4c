"""Talking a pair over. Translators join only once both have answered and they are asked."""

from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from annotation.access import Access
from annotation.adjudication.queue import WAITING, visible_pairs
from annotation.models import Comment, Edition, EditionPair, Member, Role
from annotation.settling import State
from annotation.translation.answers import check_text
from lexcore.errors import InputError


def discussed_pairs(translator: Member) -> QuerySet[EditionPair]:
    """The only pairs on which a translator sees the other's answer."""
    comments = Comment.objects.filter(
        by__edition=translator.edition_id,
        by__role=Role.ADJUDICATOR,
        source_version=F("pair__source_version"),
    )
    answered = translator.translations.filter(pair=OuterRef("pk"), current=True)
    pairs = EditionPair.objects.filter(Exists(answered), pk__in=comments.values("pair"))
    return pairs.exclude(state=State.TRANSLATING)


def questions_for(translator: Member) -> QuerySet[EditionPair]:
    """Undecided pairs on which they have neither replied nor changed their answer since asked."""
    since = {"pair": OuterRef("pair"), "created_at__gt": OuterRef("created_at")}
    unanswered = Comment.objects.filter(
        ~Exists(translator.comments.filter(**since)),
        ~Exists(translator.translations.filter(**since)),
        pair=OuterRef("pk"),
        by__role=Role.ADJUDICATOR,
    )
    return discussed_pairs(translator).filter(WAITING, Exists(unanswered))


def comments_on(pair: EditionPair) -> QuerySet[Comment]:
    return pair.comments.filter(source_version=pair.source_version).select_related("by")


def discussant(access: Access, edition: Edition, pair_id: int) -> tuple[Member, EditionPair]:
    """The role in which this person may discuss the pair. They can hold both in one language."""
    for member in access.memberships:
        if member.edition == edition and (pair := _discussable(member).filter(pk=pair_id).first()):
            return member, pair
    raise Http404


def add_comment(pair: EditionPair, text: str, *, by: Member) -> Comment:
    if not _discussable(by).filter(pk=pair.pk).exists():
        raise InputError(_("This pair is not open to you for discussion."))
    if not (text := check_text(text)):
        raise InputError(_("Write a message first."))
    return pair.comments.create(by=by, text=text, source_version=pair.source_version)


def _discussable(member: Member) -> QuerySet[EditionPair]:
    if member.role == Role.TRANSLATOR:
        return discussed_pairs(member)
    return visible_pairs(member) if member.role == Role.ADJUDICATOR else EditionPair.objects.none()
