"""Personal API tokens, sent as `Authorization: Bearer TOKEN`."""

import hashlib
import secrets

from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed

from lexgrade.accounts.models import Token, User


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(user: User, name: str) -> tuple[Token, str]:
    """The token and its secret, which cannot be had again."""
    secret = f"lxg_{secrets.token_urlsafe(32)}"
    return Token.objects.create(user=user, name=name, digest=_digest(secret)), secret


class TokenAuthentication(authentication.TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        tokens = Token.objects.select_related("user")
        token = tokens.filter(digest=_digest(key), user__is_active=True).first()
        if token is None:
            raise AuthenticationFailed("This token is unknown or was revoked.")
        return token.user, token
