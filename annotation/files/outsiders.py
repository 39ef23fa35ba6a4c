"""People whose work was imported, and who have no account here."""

import secrets
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet

from annotation.audit import record
from annotation.models import Edition, Invitation, Member, Role, Study
from annotation.people.invitations import invite
from annotation.people.rules import add_member
from lexcore.errors import InputError
from lexcore.words import word_key
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import erase_identity

MAX_NAME_LENGTH = 150


def new_outsider(name: str = "", **fields: Any) -> User:
    return User.objects.create(
        username=f"imported-{secrets.token_hex(6)}",
        first_name=name,
        password=make_password(None),
        is_active=False,
        imported=True,
        **fields,
    )


@transaction.atomic
def add_outsider(who: User | str, role: Role, edition: Edition, **fields: Any) -> Member:
    """Not active, since no work waits for someone who cannot sign in."""
    user = new_outsider(who) if isinstance(who, str) else who
    member = add_member(edition.study, user, role, edition)
    Member.objects.filter(pk=member.pk).update(active=False, **fields)
    member.refresh_from_db()
    return member


def outsiders(study: Study) -> QuerySet[Member]:
    return study.members.filter(user__imported=True)


@transaction.atomic
def invite_to_carry_on(member: Member, *, by: Member) -> Invitation:
    """Whoever joins by this link goes on under the member's pseudonym, with their work done."""
    if member.excluded:
        raise InputError(f"{member} is excluded: {member.exclusion_reason}")
    language = member.edition.language if member.edition else ""
    invitation = invite(Role(member.role), language, by=by)
    invitation.continues = member
    invitation.save(update_fields=["continues"])
    return invitation


@transaction.atomic
def erase_outsider(member: Member, *, by: Member) -> None:
    erase_identity(member.user)
    record(f"Erased the identity of {member}", by=by)


def members_by_name(scope: Edition | Study, *roles: Role) -> dict[str, Member]:
    """By pseudonym, user name, and the name under which their work was imported, as `word_key`."""
    members = list(scope.members.filter(role__in=roles).select_related("user"))
    return {
        word_key(name): member
        for names in (
            [(member.user.first_name, member) for member in members if member.user.imported],
            [(member.user.username, member) for member in members],
            [(member.pseudonym, member) for member in members],
        )
        for name, member in names
        if name
    }
