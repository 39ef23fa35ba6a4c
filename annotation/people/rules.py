from django.db import transaction

from annotation.access import TEAM
from annotation.models import Edition, Member, Role, Study
from lexcore.errors import InputError
from lexgrade.accounts.models import User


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
    study.refresh_from_db(fields=["name"], from_queryset=Study.objects.select_for_update())
    peers = study.members.filter(role=role, edition=edition)
    if member := peers.filter(user=user).first():
        member.active = True
        member.save(update_fields=["active"])
        return member
    prefix = f"{edition.language}-" if edition else ""
    pseudonym = f"{prefix}{role}-{peers.count() + 1:02}"
    return study.members.create(user=user, role=role, edition=edition, pseudonym=pseudonym)
