"""The page behind an invitation link."""

from typing import Any

from django import forms
from django.contrib import auth
from django.http import HttpResponse
from django.shortcuts import redirect, render

from annotation.models import Invitation, Member
from annotation.people.forms import ParticipantForm
from annotation.people.invitations import accept, join_from_prolific, open_invitations
from lexgrade.accounts.backend import BACKEND
from lexgrade.accounts.forms import NewAccountForm
from lexgrade.accounts.rules import new_account
from lexgrade.web.forms import bind, form_page
from lexgrade.web.language import localised

TEMPLATE = "annotation/people/join.html"


@localised
def join(request: Any, secret: str) -> HttpResponse:
    # People keep the link and come back by it, also once it is used up.
    if _has_joined(request.user, Invitation.objects.filter(secret=secret).first()):
        return redirect("home")
    invitation = open_invitations().filter(secret=secret).first()
    if invitation is None:
        return render(request, TEMPLATE, status=404)

    def enter(member: Member) -> HttpResponse:
        if member.user != request.user:
            auth.login(request, member.user, BACKEND)
        return redirect("home")

    def as_participant(**details: Any) -> HttpResponse:
        user = request.user if request.user.is_authenticated else None
        return enter(join_from_prolific(invitation, user=user, **details))

    def as_newcomer(**details: Any) -> HttpResponse:
        return enter(accept(invitation, new_account(**details)))

    def as_user() -> HttpResponse:
        return enter(accept(invitation, request.user))

    if invitation.completion_code:
        initial = {"participant_id": request.GET.get("PROLIFIC_PID")}
        form = bind(request, ParticipantForm, initial=initial)
        return form_page(request, form, as_participant, TEMPLATE, invitation=invitation)
    if request.user.is_authenticated:
        return form_page(
            request, bind(request, forms.Form), as_user, TEMPLATE, invitation=invitation
        )
    return form_page(
        request, bind(request, NewAccountForm), as_newcomer, TEMPLATE, invitation=invitation
    )


def _has_joined(user: Any, invitation: Invitation | None) -> bool:
    if invitation is None or not user.is_authenticated:
        return False
    held = user.memberships.filter(study=invitation.study_id, edition=invitation.edition_id)
    if invitation.continues_id:
        held = held.filter(pk=invitation.continues_id)
    return held.filter(role=invitation.role, active=True).exists()
