from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexgrade.web.forms import bind, form_page
from models_app.jobs.leases import queues_without_worker
from models_app.resources.forms import ResourceForm
from models_app.resources.uploads import add_resource, remove_resource


@study_view(*TEAM)
def resources(request: HttpRequest, member: Member) -> HttpResponse:
    def add(**fields: Any) -> HttpResponse:
        messages.success(request, f"Uploaded {add_resource(**fields, by=member)}.")
        return redirect("resources", member.study_id)

    files = list(member.study.resources.select_related("job"))
    return form_page(
        request,
        bind(request, ResourceForm, study=member.study),
        add,
        "models_app/resources/list.html",
        files=files,
        busy=any(file.job and file.job.is_active for file in files),
        idle_queues=queues_without_worker(),
    )


@study_view(*TEAM)
@require_POST
def remove(request: HttpRequest, member: Member, resource_id: int) -> HttpResponse:
    resource = get_object_or_404(member.study.resources, pk=resource_id)
    remove_resource(resource, by=member)
    messages.success(request, f"Removed {resource}.")
    return redirect("resources", member.study_id)
