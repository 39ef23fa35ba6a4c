"""The bases of API views inside a study."""

from collections.abc import Callable, Collection
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS, AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from annotation.access import ANNOTATORS, Access, access_to, results_access
from annotation.models import Edition, Member, Role
from lexgrade.web.language import localised


class BaseAPI(GenericAPIView):
    def valid_data(self, **options: Any) -> dict[str, Any]:
        """The request's body, checked by `serializer_class`."""
        serializer = self.get_serializer(data=self.request.data, **options)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    def valid_query(self, shape: Callable[..., Any]) -> dict[str, Any]:
        serializer = shape(data=self.request.query_params)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    def paged(self, rows: Any, serializer: Callable[..., Any] | None = None) -> Response:
        page = self.paginate_queryset(rows)
        return self.get_paginated_response(
            (serializer or self.get_serializer)(page, many=True).data
        )


class StudyAPI(BaseAPI):
    """Lets in `roles` only, and sets `member`, and `edition` if the URL has a language."""

    roles: Collection[Role] = (Role.MANAGER,)
    write_roles: Collection[Role] | None = None
    access: Access
    member: Member
    edition: Edition

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Annotators' pages show these routes' messages.
        if set(self.roles) & set(ANNOTATORS):
            return localised(super().dispatch)(request, *args, **kwargs)
        return super().dispatch(request, *args, **kwargs)

    def roles_for(self, method: str | None) -> Collection[Role]:
        return self.roles if method in SAFE_METHODS else self.write_roles or self.roles

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.access = access_to(request.user, kwargs["study_id"])
        self.member = self.access.member(self.roles_for(request.method), kwargs.get("language"))
        if "language" in kwargs:
            self.edition = self.access.edition(kwargs["language"])


class ResultsAPI(BaseAPI):
    """Lets in those whom `results_access` does, and sets `access`."""

    permission_classes = [AllowAny]
    access: Access

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.access = results_access(request.user, kwargs["study_id"])
