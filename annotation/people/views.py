from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import ANNOTATORS, study_view
from annotation.models import Member, Role
from annotation.people import recovery
from annotation.people.forms import InvitationForm, NativeLanguagesForm
from annotation.people.invitations import invite, open_invitations, withdraw
from annotation.people.links import invitation_link
from annotation.people.rules import check_may_act_for, set_active
from annotation.people.work import work_done
from lexcore.errors import InputError
from lexgrade.web.downloads import table_download
from lexgrade.web.forms import bind, form_page
from lexgrade.web.links import full_link
from lexgrade.web.paging import page_of


@study_view(Role.MANAGER)
def people(request: HttpRequest, manager: Member) -> HttpResponse:
    def create(**details: Any) -> HttpResponse:
        invite(by=manager, **details)
        messages.success(request, "The link is ready. Copy it and send it yourself.")
        return redirect("people", manager.study_id)

    study = manager.study
    members = study.members.select_related("user", "edition").order_by("edition", "role", "id")
    page = page_of(request, members)
    invitations = open_invitations().filter(study=study)
    return form_page(
        request,
        bind(request, InvitationForm, study=study, initial=request.GET.dict()),
        create,
        "annotation/people/people.html",
        page=page,
        rows=work_done(list(page)),
        invitations=[(each, invitation_link(request, each)) for each in invitations],
    )


@require_POST
@study_view(Role.MANAGER)
def withdraw_invitation(request: HttpRequest, manager: Member, invitation_id: int) -> HttpResponse:
    withdraw(get_object_or_404(manager.study.invitations, pk=invitation_id), by=manager)
    return redirect("people", manager.study_id)


@study_view(Role.MANAGER)
def person(request: HttpRequest, manager: Member, member_id: int) -> HttpResponse:
    member = get_object_or_404(manager.study.members, pk=member_id)
    context: dict[str, Any] = {"member": member, "work": work_done([member])[0]}
    form = NativeLanguagesForm(initial={"native_languages": member.user.native_languages})
    match request.POST.get("action"):
        case "reset":
            context["link"] = full_link(request, *recovery.grant_reset(member, by=manager))
        case "languages" if (form := bind(request, NativeLanguagesForm)).is_valid():
            recovery.set_native_languages(member, form.cleaned_data["native_languages"], by=manager)
            return redirect(request.path)
        case "replace":
            recovery.replace_member(member, by=manager)
            messages.success(request, f"{member} is off the study. Send on the new link below.")
            return redirect("people", manager.study_id)
        case "remove" | "restore" as action:
            set_active(member, action == "restore", by=manager)
            return redirect("home") if member == manager else redirect(request.path)
        case "erase":
            recovery.erase_member(member, by=manager)
            return redirect(request.path)
    try:
        check_may_act_for(member.user, by=manager.user)
    except InputError as refusal:
        context["refusal"] = refusal
    return render(request, "annotation/people/person.html", context | {"form": form})


@study_view(Role.MANAGER)
def work_download(request: HttpRequest, manager: Member) -> FileResponse:
    """For paying people, so unlike other downloads it names them."""
    members = manager.study.members.filter(role__in=ANNOTATORS).select_related("user")
    header = ["pseudonym", "user", "prolific_id", "role", "answers", "active_minutes"]
    rows = [
        [
            member.pseudonym,
            str(member.user),
            member.user.participant_id,
            member.role,
            work.answers,
            round(work.seconds / 60, 1),
        ]
        for work in work_done(list(members))
        for member in [work.member]
    ]
    return table_download("work", "csv", header, rows)
