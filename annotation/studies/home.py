from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpResponseBase
from django.shortcuts import render

from annotation.access import TEAM
from annotation.people.work import work_link, work_waiting
from annotation.studies.rules import may_create_studies
from lexgrade.web.language import localised


@login_required
def home(request: Any) -> HttpResponseBase:
    user = request.user
    members = user.memberships.filter(active=True).select_related("study", "edition__study")
    studies = list(dict.fromkeys(member.study for member in members if member.role in TEAM))
    tasks = [
        {"member": member, "waiting": work_waiting(member), "link": work_link(member)}
        for member in members
        if member.role not in TEAM
    ]
    context = {
        "tasks": sorted(tasks, key=lambda task: not task["waiting"]),
        "studies": studies[::-1],
        "may_create": may_create_studies(user),
        "has_sample": any(study.is_sample for study in studies),
    }
    page = render if studies or user.is_superuser else localised(render)
    return page(request, "annotation/studies/home.html", context)
