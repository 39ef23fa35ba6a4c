from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexcore.languages import language_names
from lexgrade.web.forms import bind, form_page
from models_app.aligners.export import export_table
from models_app.aligners.forms import AlignerForm
from models_app.aligners.rules import align_again, remove_aligner, target_language
from models_app.jobs.leases import queues_without_worker
from models_app.models import Aligner


def find_aligner(member: Member, aligner_id: int) -> Aligner:
    return get_object_or_404(member.study.aligners.select_related("job"), pk=aligner_id)


@study_view(*TEAM)
def aligner_list(request: HttpRequest, member: Member) -> HttpResponse:
    study = member.study
    aligners = list(study.aligners.select_related("job").order_by("-id"))
    context = {
        "aligners": aligners,
        "busy": any(aligner.job.is_active for aligner in aligners),
        "idle_queues": queues_without_worker(),
    }
    return render(request, "models_app/aligners/list.html", context)


@study_view(*TEAM)
def new_aligner(request: HttpRequest, member: Member) -> HttpResponse:
    study = member.study
    editions = study.editions.exclude(language=study.source_language)
    # The catalogue's corpora are English and French, so French is on offer in any English study.
    offered = [
        *editions.values_list("language", flat=True),
        "en" if study.source_language != "en" else "fr",
    ]
    language = target_language(study, request.GET.get("language") or offered[0])
    form = bind(request, AlignerForm, member=member, language=language)

    def start(**fields: Any) -> HttpResponse:
        return redirect("aligner", study.pk, form.start(**fields).pk)

    return form_page(
        request,
        form,
        start,
        "models_app/aligners/new.html",
        offered=list(dict.fromkeys([*offered, language])),
        names=language_names(),
    )


@study_view(*TEAM)
@require_POST
def again(request: HttpRequest, member: Member, aligner_id: int) -> HttpResponse:
    aligner = align_again(find_aligner(member, aligner_id), by=member)
    return redirect("aligner", member.study_id, aligner.pk)


@study_view(*TEAM)
@require_POST
def remove(request: HttpRequest, member: Member, aligner_id: int) -> HttpResponse:
    aligner = find_aligner(member, aligner_id)
    remove_aligner(aligner, by=member)
    messages.success(request, f"Removed {aligner}.")
    return redirect("aligners", member.study_id)


@study_view(*TEAM)
def export(request: HttpRequest, member: Member, aligner_id: int) -> FileResponse:
    asked = request.GET.get
    aligner = find_aligner(member, aligner_id)
    return export_table(
        aligner, asked("source", ""), asked("table", "morphemes"), asked("type", "csv")
    )
