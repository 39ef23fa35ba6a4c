"""The page behind an invitation link."""

from typing import Any

from django import forms
from django.contrib import auth
from django.http import HttpResponse
from django.shortcuts import redirect, render

from annotation.models import Invitation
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

    user = request.user if request.user.is_authenticated else None

    def enter(**details: Any) -> HttpResponse:
        if invitation.completion_code:
            member = join_from_prolific(invitation, user=user, **details)
        else:
            member = accept(invitation, user or new_account(**details))
        if member.user != user:
            auth.login(request, member.user, BACKEND)
        return redirect("home")

    usual = forms.Form if user else NewAccountForm
    asked = ParticipantForm if invitation.completion_code else usual
    form = bind(request, asked, initial={"participant_id": request.GET.get("PROLIFIC_PID")})
    return form_page(request, form, enter, TEMPLATE, invitation=invitation)


def _has_joined(user: Any, invitation: Invitation | None) -> bool:
    if invitation is None or not user.is_authenticated:
        return False
    held = user.memberships.filter(study=invitation.study_id, edition=invitation.edition_id)
    if invitation.continues_id:
        held = held.filter(pk=invitation.continues_id)
    return held.filter(role=invitation.role, active=True).exists()
