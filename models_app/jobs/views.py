from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexgrade.web.paging import page_of
from models_app.jobs.leases import live_workers, queues_without_worker
from models_app.jobs.rules import cancel_job, check_may_control, retry_job
from models_app.models import Job


@study_view(*TEAM)
def job_list(request: HttpRequest, member: Member) -> HttpResponse:
    active_first = Case(When(state="running", then=0), When(state="queued", then=1), default=2)
    jobs = member.study.jobs.defer("losses", "result").order_by(active_first, "-id")
    queues = list(live_workers().values_list("queue", flat=True))
    context = {
        "page": page_of(request, jobs, 50),
        "busy": jobs.filter(state__in=Job.ACTIVE).exists(),
        "workers": {queue: queues.count(queue) for queue in ("long", "short")},
        "idle_queues": queues_without_worker(),
    }
    return render(request, "models_app/jobs/list.html", context)


@study_view(*TEAM)
@require_POST
def cancel(request: HttpRequest, member: Member, job_id: int) -> HttpResponse:
    job = get_object_or_404(member.study.jobs, pk=job_id)
    check_may_control(job, member)
    cancel_job(job)
    return _back(request, member)


@study_view(*TEAM)
@require_POST
def retry(request: HttpRequest, member: Member, job_id: int) -> HttpResponse:
    job = get_object_or_404(member.study.jobs, pk=job_id)
    check_may_control(job, member)
    retry_job(job)
    return _back(request, member)


def _back(request: HttpRequest, member: Member) -> HttpResponse:
    page = request.headers.get("Referer", "")
    if url_has_allowed_host_and_scheme(page, {request.get_host()}):
        return redirect(page)
    return redirect("jobs", member.study_id)
