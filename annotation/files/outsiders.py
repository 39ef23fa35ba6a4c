"""People whose work was imported, and who have no account here."""

import secrets
from typing import Any

from django.contrib.auth.hashers import make_password

from annotation.models import Edition, Member, Role
from annotation.people.rules import add_member
from lexcore.words import word_key
from lexgrade.accounts.models import User

MAX_NAME_LENGTH = 150


def new_outsider(name: str = "", **fields: Any) -> User:
    return User.objects.create(
        username=f"imported-{secrets.token_hex(6)}",
        first_name=name,
        password=make_password(None),
        is_active=False,
        **fields,
    )


def add_outsider(name: str, role: Role, edition: Edition) -> Member:
    return add_member(edition.study, new_outsider(name), role, edition)


def members_by_name(edition: Edition, role: Role) -> dict[str, Member]:
    """By pseudonym, user name, and the name under which their work was imported, as `word_key`."""
    members = list(edition.members.filter(role=role).select_related("user"))
    return {
        word_key(name): member
        for names in (
            [(member.user.first_name, member) for member in members if not member.user.is_active],
            [(member.user.username, member) for member in members],
            [(member.pseudonym, member) for member in members],
        )
        for name, member in names
        if name
    }
