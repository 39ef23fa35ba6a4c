"""What a manager can do for someone who is locked out, leaves, or wants to be forgotten."""

from django.db import transaction

from annotation.audit import record
from annotation.models import Invitation, Member, Role
from annotation.people.invitations import invite
from annotation.people.rules import check_may_act_for, erase_person, set_active
from lexgrade.accounts.rules import reset_link_arguments


def grant_reset(member: Member, *, by: Member) -> tuple[str, str]:
    check_may_act_for(member.user, by=by.user)
    record(f"Made a password link for {member}", by=by)
    return reset_link_arguments(member.user)


@transaction.atomic
def replace_member(member: Member, *, by: Member) -> Invitation:
    """Take them off the study, and invite someone to the same role."""
    set_active(member, False, by=by)
    return invite(Role(member.role), member.edition.language if member.edition else "", by=by)


@transaction.atomic
def erase_member(member: Member, *, by: Member) -> None:
    check_may_act_for(member.user, by=by.user)
    erase_person(member.user)
    record(f"Erased the identity of {member}", by=by)
