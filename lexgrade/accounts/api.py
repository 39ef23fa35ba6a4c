from typing import Any

from django.db.models import QuerySet
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import generics, permissions, serializers
from rest_framework.request import Request

from lexgrade.accounts.models import Token, User
from lexgrade.accounts.rules import update_profile
from lexgrade.accounts.tokens import TokenAuthentication, issue_token


class TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class OwnAccount(permissions.IsAuthenticated):
    def has_permission(self, request: Request, view: Any) -> bool:
        return isinstance(request.user, User) and not request.user.sample_owner_id


def languages_field(**options: Any) -> serializers.ListField:
    name = serializers.CharField(max_length=100)
    return serializers.ListField(child=name, max_length=10, required=False, **options)


class ProfileSerializer(serializers.ModelSerializer):
    native_languages = languages_field()

    class Meta:
        model = User
        fields = ["username", "email", "wants_email", "native_languages"]
        read_only_fields = ["username"]

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        update_profile(instance, **validated_data)
        return instance


class TokenSerializer(serializers.ModelSerializer):
    secret = serializers.CharField(read_only=True, help_text="Given once, when the token is made.")

    class Meta:
        model = Token
        fields = ["id", "name", "created_at", "secret"]

    def create(self, validated_data: dict[str, Any]) -> Token:
        token, secret = issue_token(self.context["request"].user, validated_data["name"])
        token.secret = secret  # type: ignore[attr-defined]
        return token


class Profile(generics.RetrieveUpdateAPIView):
    """Read or change your e-mail address and native languages."""

    permission_classes = [OwnAccount]
    serializer_class = ProfileSerializer
    http_method_names = ["get", "patch"]

    def get_object(self) -> Any:
        return self.request.user


class OwnTokens(generics.GenericAPIView):
    permission_classes = [OwnAccount]
    serializer_class = TokenSerializer
    lookup_url_kwarg = "token_id"

    def get_queryset(self) -> QuerySet[Token]:
        return Token.objects.filter(user_id=self.request.user.pk or 0)


class Tokens(OwnTokens, generics.ListCreateAPIView):
    """List your personal tokens, or make one."""


class RevokeToken(OwnTokens, generics.DestroyAPIView):
    """Revoke a token."""
