"""What a manager can do on someone else's behalf."""

from django.db import transaction

from annotation.audit import record
from annotation.models import Invitation, Member, Role
from annotation.people.invitations import invite
from annotation.people.rules import check_may_act_for, erase_person, set_active
from lexgrade.accounts.rules import password_link, update_profile


def grant_reset(member: Member, *, by: Member) -> tuple[str, str, str]:
    check_may_act_for(member.user, by=by.user)
    record(f"Made a password link for {member}", by=by)
    return password_link(member.user)


def set_native_languages(member: Member, languages: list[str], *, by: Member) -> None:
    """For the data sheet, when someone gave none or has no account to give them in."""
    if member.user.erased_at or not member.user.imported:
        check_may_act_for(member.user, by=by.user)
    update_profile(member.user, native_languages=languages)
    record(f"Set the native languages of {member}", by=by)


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
