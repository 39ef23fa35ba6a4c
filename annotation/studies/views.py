from copy import copy
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Dataset, Member, Role, SourcePair
from annotation.studies import forms, rules
from annotation.studies.corrections import correct_pair
from annotation.studies.pairs import add_language, add_pairs, search_pairs
from annotation.studies.progress import study_progress
from lexcore.languages import language_names
from lexgrade.accounts.models import User
from lexgrade.accounts.views import account_view
from lexgrade.web.forms import bind, form_page
from lexgrade.web.paging import page_of


@account_view
def new_study(request: HttpRequest, user: User) -> HttpResponse:
    rules.check_may_create_studies(user)

    def create(**settings: Any) -> HttpResponse:
        return redirect("study", rules.create_study(by=user, **settings).study_id)

    form = bind(request, forms.NewStudyForm)
    return form_page(request, form, create, "annotation/studies/new.html", names=language_names())


@study_view(*TEAM)
def overview(request: HttpRequest, member: Member) -> HttpResponse:
    study = member.study
    releases = study.datasets.filter(kind=Dataset.Kind.RELEASE, superseded=False)
    released = {dataset.lang1: dataset for dataset in releases}
    editions = [(each, released.get(each.edition.language)) for each in study_progress(study)]
    simulated = study.members.filter(user__sample_owner=member.user, active=True)
    context = {
        "editions": editions,
        "has_source_scores": study.pairs.exclude(score=None).exists(),
        "form": forms.LanguageForm(),
        "names": language_names(),
        "sample_members": simulated.select_related("edition"),
    }
    return render(request, "annotation/studies/overview.html", context)


@require_POST
@study_view(Role.MANAGER)
def new_language(request: HttpRequest, manager: Member) -> HttpResponse:
    edition = add_language(request.POST.get("language", ""), by=manager)
    messages.success(request, f"Added {edition}. Next, invite its translators and raters.")
    return redirect("study", manager.study_id)


@study_view(Role.MANAGER)
def settings(request: HttpRequest, manager: Member) -> HttpResponse:
    def save(**changes: Any) -> HttpResponse:
        rules.change_settings(by=manager, **changes)
        messages.success(request, "Saved.")
        return redirect("study-settings", manager.study_id)

    form = bind(request, forms.SettingsForm, instance=copy(manager.study))
    return form_page(request, form, save, "annotation/studies/settings.html")


@study_view(Role.MANAGER)
def audit_trail(request: HttpRequest, manager: Member) -> HttpResponse:
    page = page_of(request, manager.study.events.select_related("by__user"))
    return render(request, "annotation/studies/audit.html", {"page": page})


@study_view(Role.MANAGER)
def pairs(request: HttpRequest, manager: Member) -> HttpResponse:
    page = page_of(request, search_pairs(manager.study, request.GET.get("q", "")))
    return render(request, "annotation/studies/pairs.html", {"page": page})


@study_view(Role.MANAGER)
def new_pair(request: HttpRequest, manager: Member) -> HttpResponse:
    def add(**fields: Any) -> HttpResponse:
        pair = SourcePair(**fields)
        add_pairs([pair], by=manager)
        messages.success(request, f"Added pair {pair.position}, {pair}.")
        return redirect("new-pair", manager.study_id)

    return form_page(request, bind(request, forms.PairForm), add, "annotation/studies/pair.html")


@study_view(Role.MANAGER)
def pair(request: HttpRequest, manager: Member, position: int) -> HttpResponse:
    source = get_object_or_404(manager.study.pairs, position=position)

    def correct(**changes: Any) -> HttpResponse:
        correct_pair(source, by=manager, **changes)
        messages.success(request, "Saved.")
        return redirect("pair", manager.study_id, position)

    form = bind(request, forms.CorrectionForm, instance=copy(source))
    editions = source.in_editions.select_related("edition").order_by("edition")
    template = "annotation/studies/pair.html"
    return form_page(request, form, correct, template, source=source, editions=editions)
