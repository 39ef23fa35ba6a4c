from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotation.audit import record
from annotation.models import Invitation, Member, Role
from annotation.people.rules import add_member, check_role
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import (
    account_without_password,
    erase_identity,
    save_account,
    update_profile,
)

DAYS, MAX_DAYS, MAX_PLACES = 14, 365, 10_000


def open_invitations() -> QuerySet[Invitation]:
    usable = Invitation.objects.filter(places_left__gt=0, expires_at__gt=timezone.now())
    return usable.select_related("study", "edition__study")


def invite(
    role: Role,
    language: str = "",
    *,
    by: Member,
    places: int = 1,
    days: int = DAYS,
    completion_code: str = "",
) -> Invitation:
    """A link that lets `places` people join. With a completion code, it is a link for Prolific."""
    edition = check_role(role, by.study.editions.filter(language=language).first())
    if completion_code and role != Role.RATER:
        raise InputError("Prolific participants can only be raters.")
    invitation = by.study.invitations.create(
        role=role,
        edition=edition,
        places_left=places,
        expires_at=timezone.now() + timedelta(days=days),
        completion_code=completion_code,
    )
    record(f"Invited {places} as {role}" + (f" in {edition}" if edition else ""), by=by)
    return invitation


def withdraw(invitation: Invitation, *, by: Member) -> None:
    Invitation.objects.filter(pk=invitation.pk).update(places_left=0)
    record(f"Withdrew an invitation as {invitation.role}", by=by)


@transaction.atomic
def accept(invitation: Invitation, user: User) -> Member:
    if user.sample_owner_id:
        raise InputError(_("Return to your own account to accept an invitation."))
    if user.pk is None:
        save_account(user)
    role = Role(invitation.role)
    held = invitation.study.members.filter(user=user, role=role, edition=invitation.edition)
    member = held.first()
    if member and member != invitation.continues:
        # A link for many people stays open, and must not undo a manager's decision.
        if not member.active:
            raise InputError(_("You have left this study. Its manager can take you back."))
        if invitation.continues:
            raise InputError(
                _("You already have this role, so imported work cannot be added. Tell the manager.")
            )
        return member
    if not open_invitations().filter(pk=invitation.pk).update(places_left=F("places_left") - 1):
        raise InputError(_("This link was used or has expired. Ask for a new one."))
    if invitation.continues and not member:
        _take_over(invitation.continues, user)
    member = add_member(invitation.study, user, role, invitation.edition)
    member.completion_code = invitation.completion_code
    member.save(update_fields=["completion_code"])
    record("Joined", by=member)
    return member


def _take_over(member: Member, user: User) -> None:
    """All of the imported person's roles move, so that they never rate what they translated."""
    imported = member.user
    if not imported.imported:
        raise InputError(_("This link was used or has expired. Ask for a new one."))
    for role in imported.memberships.all():
        if not user.memberships.filter(study=role.study, role=role.role, edition=role.edition):
            role.user = user
            role.save(update_fields=["user"])
    erase_identity(imported)


@transaction.atomic
def join_from_prolific(
    invitation: Invitation, participant_id: str, native_languages: list[str], user: User | None
) -> Member:
    """An id is no secret, so it opens no account. `user` is whoever is signed in already."""
    if not user or user.participant_id.lower() != participant_id.lower():
        user = account_without_password("participant", participant_id=participant_id)
    update_profile(user, native_languages=native_languages or user.native_languages)
    member = accept(invitation, user)  # This locks the study, so the count below is sure.
    same_id = invitation.study.members.filter(user__participant_id__iexact=participant_id)
    if same_id.filter(edition=invitation.edition).count() > 1:
        raise InputError(
            _(
                "This participant has already started. Carry on in the browser where you began, "
                "or ask the researcher for a sign-in link."
            )
        )
    return member
