from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.files.published import manager_of_benchmarks
from annotation.models import Member
from lexcore.vectors.sources import DEFAULT_ENCODER, HUB
from lexgrade.web.forms import bind, form_page
from lexgrade.web.links import referring_page
from models_app.catalogue import rules
from models_app.catalogue.forms import VectorsForm
from models_app.catalogue.shelf import READERS, entries, shared_models
from models_app.jobs.leases import queues_without_worker
from models_app.models import Job, SharedResource

FIRST_ENCODER = {"source": DEFAULT_ENCODER.removeprefix(HUB)}


def administrators_button(act: Callable[..., None]) -> Callable[..., HttpResponse]:
    @login_required
    @require_POST
    @wraps(act)
    def view(request: Any, **arguments: Any) -> HttpResponse:
        if not request.user.is_superuser:
            raise PermissionDenied
        act(request, **arguments)
        return redirect(referring_page(request) or "catalogue")

    return view


@study_view(*TEAM)
def catalogue_in_study(request: Any, member: Member) -> HttpResponse:
    return catalogue(request, "models_app/base.html")


@login_required
def catalogue(request: Any, base: str = "base.html") -> HttpResponse:
    if request.method == "POST" and not request.user.is_superuser:
        raise PermissionDenied

    def add(source: str, language: str) -> HttpResponse:
        rules.add_vectors(source, language, by=request.user)
        return redirect(request.path)

    groups: dict[str, list] = {}
    for entry in entries():
        groups.setdefault(entry.resource.citation, []).append(entry)
    vectors = shared_models()
    return form_page(
        request,
        bind(request, VectorsForm, initial={} if vectors else FIRST_ENCODER),
        add,
        "models_app/catalogue/page.html",
        base=base,
        groups=groups,
        vectors=vectors,
        readers=READERS,
        imported=manager_of_benchmarks(request.user),
        waiting=SharedResource.objects.filter(job__state__in=Job.ACTIVE).count(),
        failed=SharedResource.objects.filter(job__state=Job.State.FAILED).count(),
        idle_queues=queues_without_worker(),
    )


@administrators_button
def benchmarks(request: Any) -> None:
    ticked = {name: name in request.POST for name in ("non_commercial", "grader_models")}
    rules.get_benchmarks(by=request.user, **ticked)


@administrators_button
def fetch(request: Any, name: str) -> None:
    rules.fetch_public(name, by=request.user, non_commercial="non_commercial" in request.POST)


@administrators_button
def withdraw(request: Any, shared_id: int) -> None:
    rules.withdraw(get_object_or_404(SharedResource, pk=shared_id), by=request.user)
