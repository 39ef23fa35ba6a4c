from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from annotation.access import TEAM, study_view
from annotation.models import Edition, Member


@login_required
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "base.html")


@study_view(*TEAM)
def overview(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "annotation/study_base.html")


@study_view(*TEAM)
def edition_overview(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    return render(request, "annotation/edition_base.html")
