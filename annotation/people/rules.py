from django.db import transaction

from annotation.access import ANNOTATORS, TEAM
from annotation.audit import record
from annotation.models import Edition, Member, Role, Study
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from lexgrade.accounts.rules import erase_identity


def check_role(role: Role, edition: Edition | None) -> Edition | None:
    """The edition in which the role holds: none for those who work on the whole study."""
    if role in TEAM:
        return None
    if edition is None:
        raise InputError(f"Choose the language that this {role} works in.")
    if edition.is_source and role != Role.RATER:
        raise InputError(f"{edition} is the source language, so it needs raters only.")
    return edition


@transaction.atomic
def add_member(study: Study, user: User, role: Role, edition: Edition | None = None) -> Member:
    """Give the user the role, or give it back if they had left."""
    edition = check_role(role, edition)
    Study.objects.select_for_update(no_key=True).get(pk=study.pk)
    peers = study.members.filter(role=role, edition=edition)
    if member := peers.filter(user=user).first():
        member.active = True
        member.save(update_fields=["active"])
        return member
    prefix = f"{edition.language}-" if edition else ""
    pseudonym = f"{prefix}{role}-{peers.count() + 1:02}"
    return study.members.create(user=user, role=role, edition=edition, pseudonym=pseudonym)


@transaction.atomic
def set_active(member: Member, active: bool, *, by: Member) -> None:
    """Take someone off the study, or back. Their work stays, and what they held is freed."""
    if not active:
        _keep_a_manager(member)
    elif not member.user.is_active:
        raise InputError("Nobody signs in to this account, so no work can wait for it.")
    member.active = active
    member.save(update_fields=["active"])
    record(f"Took {member} {'back' if active else 'off the study'}", by=by)


def check_may_act_for(user: User, *, by: User) -> None:
    """Resetting or erasing an account must not reach into studies that `by` does not manage."""
    if user.sample_owner_id or not user.is_active:
        raise InputError("Nobody signs in to this account.")
    if by.is_superuser:
        return
    managed = by.memberships.filter(role=Role.MANAGER, active=True).values("study")
    elsewhere = user.memberships.exclude(study__in=managed, role__in=ANNOTATORS)
    if user.is_staff or user.is_superuser or user.starts_studies or elsewhere.exists():
        raise InputError(
            "This person has other roles on this site, so only its administrator can do that."
        )


@transaction.atomic
def erase_person(user: User) -> None:
    """Erase who the person is. Their translations and ratings stay, under their pseudonyms."""
    administrators = User.objects.filter(is_superuser=True, is_active=True)
    if user.is_superuser and not administrators.exclude(pk=user.pk):
        raise InputError("The site's only administrator cannot be erased.")
    for member in user.memberships.select_related("study"):
        if not member.study.is_sample:
            _keep_a_manager(member)
        record("Had their identity erased", by=member)
    user.memberships.update(active=False)
    erase_identity(user)


def _keep_a_manager(leaving: Member) -> None:
    if leaving.role == Role.MANAGER:
        study = Study.objects.select_for_update(no_key=True).get(pk=leaving.study_id)
        if not study.members.filter(role=Role.MANAGER, active=True).exclude(pk=leaving.pk):
            raise InputError(f"“{study}” needs a manager. Invite another one first.")
