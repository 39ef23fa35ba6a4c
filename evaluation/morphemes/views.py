from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from annotation.access import TEAM, Access, results_view, study_view
from annotation.models import Member
from evaluation.leaderboard.standings import board_columns
from evaluation.models import Part
from evaluation.morphemes.changes import compare_extensions
from evaluation.morphemes.forms import ExtensionForm, GoldListForm
from evaluation.morphemes.gold import add_gold_list, remove_gold_list
from evaluation.morphemes.standings import BASELINES, EXTENSIONS, standings
from evaluation.scoring.queue import is_scoring
from lexgrade.web.forms import bind, form_page
from models_app.aligners.extending import request_extension
from models_app.jobs.leases import queues_without_worker


@require_safe
@results_view
def leaderboard(request: HttpRequest, access: Access, gold_id: int | None = None) -> HttpResponse:
    lists = access.study.gold_lists.defer("pairs")
    gold = lists.last() if gold_id is None else get_object_or_404(lists, pk=gold_id)
    results = gold.results.select_related("job", "aligner") if gold else []
    unfinished = [result for result in results if not result.job.is_done]
    context = {
        "lists": lists,
        "gold": gold,
        "rows": standings(gold) if gold else [],
        "unfinished": unfinished,
        "busy": any(result.job.is_active for result in unfinished),
        "idle_queues": queues_without_worker() if unfinished and access.is_team else [],
        "baselines": BASELINES,
        "extensions": EXTENSIONS,
    }
    return render(request, "evaluation/morphemes/leaderboard.html", context)


@study_view(*TEAM)
def new_gold_list(request: HttpRequest, member: Member) -> HttpResponse:
    def add(**fields: Any) -> HttpResponse:
        return redirect("gold-list", member.study_id, add_gold_list(**fields, by=member).pk)

    form = bind(request, GoldListForm, study=member.study)
    return form_page(request, form, add, "evaluation/morphemes/new_gold_list.html")


@study_view(*TEAM)
@require_POST
def remove(request: HttpRequest, member: Member, gold_id: int) -> HttpResponse:
    gold = get_object_or_404(member.study.gold_lists, pk=gold_id)
    remove_gold_list(gold, by=member)
    messages.success(request, f"Removed {gold}.")
    return redirect("alignment-leaderboard", member.study_id)


@study_view(*TEAM)
def extensions(request: HttpRequest, member: Member) -> HttpResponse:
    def start(**fields: Any) -> HttpResponse:
        request_extension(**fields, by=member)
        return redirect("extensions", member.study_id)

    study = member.study
    comparisons = compare_extensions(Access(study, [member]), board_columns(study, Part.ALL))
    jobs = (comparison.extension.model.job for comparison in comparisons)
    return form_page(
        request,
        bind(request, ExtensionForm, study=study),
        start,
        "evaluation/morphemes/extensions.html",
        comparisons=comparisons[::-1],
        busy=any(job and job.is_active for job in jobs) or is_scoring(study),
        idle_queues=queues_without_worker(),
    )
