"""Who may see what. Pages and the API both ask here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from annotation.models import Edition, Member, Role, Study
from lexgrade.web.language import View, localised
from lexgrade.web.prepared import Prepared, Slot

ANNOTATORS = (Role.TRANSLATOR, Role.ADJUDICATOR, Role.RATER)
TEAM = (Role.MANAGER, Role.RESEARCHER)


@dataclass(frozen=True)
class Access:
    """A person's standing in a study. Templates get it as `request.access`."""

    study: Study
    memberships: list[Member]

    @property
    def is_manager(self) -> bool:
        return any(member.role == Role.MANAGER for member in self.memberships)

    @property
    def is_team(self) -> bool:
        return any(member.role in TEAM for member in self.memberships)

    def member(self, roles: Collection[Role], language: str | None = None) -> Member:
        """Their membership in the first of `roles` that they hold, in that language if given."""
        for role in roles:
            for member in self.memberships:
                if member.role == role and (
                    language is None or not member.edition or member.edition.language == language
                ):
                    return member
        raise PermissionDenied

    def edition(self, language: str) -> Edition:
        for member in self.memberships:
            if member.edition and member.edition.language == language:
                return member.edition
        return get_object_or_404(self.study.editions, language=language)


@Prepared
def _memberships() -> QuerySet[Member]:
    members = Member.objects.filter(user=Slot("user"), study=Slot("study"), active=True)
    return members.select_related("study", "edition")


def access_to(user: Any, study_id: int, *, public: bool = False) -> Access:
    """To outsiders a study does not exist, unless it is published and the route is `public`."""
    storable = user.pk and study_id <= BigIntegerField.MAX_BIGINT
    memberships = _memberships(user=user.pk, study=study_id) if storable else []
    if not memberships:
        if not public:
            raise Http404
        return Access(get_object_or_404(Study, pk=study_id, published=True), [])
    study = memberships[0].study
    for member in memberships:
        member.study, member.user = study, user
        if member.edition:
            member.edition.study = study
    return Access(study, memberships)


def results_access(user: Any, study_id: int) -> Access:
    """Releases and leaderboards are for the team, and for everyone once published."""
    access = access_to(user, study_id, public=True)
    if not (access.is_team or access.study.published):
        raise PermissionDenied
    return access


def study_view(*roles: Role) -> Callable[[View], View]:
    """Call the view with the user's membership, and with the edition if the URL has a language."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Any, study_id: int, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            request.access = access = access_to(request.user, study_id)
            language = kwargs.pop("language", None)
            member = access.member(roles, language)
            if language is None:
                return view(request, member, **kwargs)
            request.edition = access.edition(language)
            return view(request, member, request.edition, **kwargs)

        return localised(guarded) if set(roles) & set(ANNOTATORS) else guarded

    return decorate


def results_view(view: View) -> View:
    """Call the view with an `Access`, for those whom `results_access` lets in."""

    @wraps(view)
    def guarded(request: HttpRequest, study_id: int, **kwargs: Any) -> HttpResponseBase:
        try:
            access = results_access(request.user, study_id)
        except Http404:
            if request.user.is_authenticated:
                raise
            return redirect_to_login(request.get_full_path())
        request.access = access  # type: ignore[attr-defined]
        return view(request, access, **kwargs)

    return guarded
