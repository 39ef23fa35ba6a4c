from typing import Any

from django.contrib import auth
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from annotation.models import Member
from annotation.people.work import work_link
from lexgrade.accounts.backend import BACKEND
from lexgrade.accounts.models import User
from lexgrade.accounts.views import account_view
from lexgrade.sample.study import open_sample

OWNER = "sample_owner"


@require_POST
@account_view
def create_sample(request: HttpRequest, user: User) -> HttpResponse:
    return redirect("study", open_sample(user).pk)


@require_POST
@account_view
def step_in(request: HttpRequest, user: User, member_id: int) -> HttpResponse:
    member = get_object_or_404(Member, pk=member_id, user__sample_owner=user, active=True)
    auth.login(request, member.user, BACKEND)
    request.session[OWNER] = user.get_session_auth_hash()
    return redirect(work_link(member))


@require_POST
@login_required
def step_out(request: Any) -> HttpResponse:
    """Changing the owner's password ends this way back, as it ends their other sessions."""
    owner = request.user.sample_owner
    if owner is None:
        raise PermissionDenied
    study = request.user.memberships.get().study_id
    if request.session.get(OWNER) == owner.get_session_auth_hash():
        auth.login(request, owner, BACKEND)
    else:
        auth.logout(request)
    return redirect("study", study)
