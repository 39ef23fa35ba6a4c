from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from lexgrade.accounts.models import User

BACKEND = "lexgrade.accounts.backend.AccountBackend"


class AccountBackend(ModelBackend):
    """Takes a user name in any case, since phones capitalise the first letter."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        named = User.named(username or "")
        return super().authenticate(request, named.username if named else username, password)


def attempted_username(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The name that failed sign-ins are counted against."""
    return str((credentials or request.POST).get("username", "")).lower()
