from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from annotation.access import Access, results_view
from evaluation.analysis.charts import against_people
from evaluation.analysis.comparison import compare, rivals
from evaluation.analysis.inspection import BREAKDOWNS, find_result, inspect, listed_results
from evaluation.leaderboard.standings import other_runs
from evaluation.provenance import provenance
from evaluation.submissions.rules import may_withdraw

MOST_UNKNOWN_SHOWN = 30


@require_safe
@results_view
def entry_page(request: HttpRequest, access: Access, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(access.study.entries, pk=entry_id, withdrawn=False)
    results = listed_results(access.study).filter(entry=entry).defer("replicates")
    context = {
        "entry": entry,
        "made": provenance(entry),
        "results": results.order_by("column__dataset__superseded", "column"),
        "other_runs": other_runs(entry),
        "may_withdraw": may_withdraw(entry, access, request.user),
    }
    return render(request, "evaluation/entry.html", context)


@require_safe
@results_view
def model_results(request: HttpRequest, access: Access, model_id: int) -> HttpResponse:
    """A model that has no entry yet will appear on the leaderboard."""
    if entry := access.study.entries.filter(model=model_id).first():
        return redirect("entry", access.study.pk, entry.pk)
    return redirect("leaderboard", access.study.pk)


@require_safe
@results_view
def result_page(request: HttpRequest, access: Access, result_id: int) -> HttpResponse:
    result = find_result(access.study, result_id)
    inspection, by = inspect(result, access), _breakdown(request)
    context = {
        "result": result,
        "made": provenance(result.entry),
        "inspection": inspection,
        "by": by,
        "breakdowns": BREAKDOWNS,
        "groups": inspection.breakdown(by),
        "scatter": against_people(inspection),
        "unknown": inspection.unknown()[:MOST_UNKNOWN_SHOWN],
        "rivals": rivals(result, access).values_list("pk", "entry__name"),
    }
    return render(request, "evaluation/result.html", context)


@require_safe
@results_view
def comparison_page(request: HttpRequest, access: Access, result_id: int) -> HttpResponse:
    result, asked = find_result(access.study, result_id), request.GET.get("with", "")
    others = rivals(result, access)
    other = others.filter(pk=asked).first() if asked.isdecimal() else others.first()
    if other is None:
        raise Http404
    comparison, by = compare(result, other, access), _breakdown(request)
    context = {
        "result": result,
        "other": other,
        "sides": [result, other],
        "comparison": comparison,
        "difference": comparison.difference(),
        "by": by,
        "breakdowns": BREAKDOWNS,
        "groups": comparison.breakdown(by),
        "rivals": others.values_list("pk", "entry__name"),
    }
    return render(request, "evaluation/comparison.html", context)


def _breakdown(request: HttpRequest) -> str:
    asked = request.GET.get("by", "")
    return asked if asked in BREAKDOWNS else "pos"
