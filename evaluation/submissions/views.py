from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from annotation.access import Access, results_view
from annotation.releases.secrecy import daily_quota, hiding_releases
from evaluation.hiding.quota import tries_left
from evaluation.submissions.forms import SubmissionForm
from evaluation.submissions.rules import submit, withdraw
from lexgrade.web.forms import bind, form_page


@login_required
@results_view
def submit_page(request: Any, access: Access) -> HttpResponse:
    study = access.study

    def act(**fields: Any) -> HttpResponse:
        entry, notes = submit(access, **fields, by=request.user)
        messages.success(request, "\n".join(["Your predictions are scored.", *notes]))
        return redirect("entry", study.pk, entry.pk)

    return form_page(
        request,
        bind(request, SubmissionForm, study=study),
        act,
        "evaluation/submit.html",
        has_datasets=study.datasets.exists(),
        hides=hiding_releases(study).exists(),
        left=tries_left(access, request.user),
        quota=daily_quota(study),
    )


@require_POST
@login_required
@results_view
def withdraw_entry(request: Any, access: Access, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(access.study.entries, pk=entry_id)
    withdraw(entry, access, by=request.user)
    messages.success(request, f"{entry} is off the leaderboard.")
    return redirect("leaderboard", access.study.pk)
