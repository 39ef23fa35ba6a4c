from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import TEAM, Access, results_view, study_view
from annotation.models import Dataset, Edition, Member, Role
from annotation.releases.rules import release_edition, release_source_scores
from annotation.releases.secrecy import visible_rows
from annotation.studies.progress import edition_progress
from lexcore.charts import histogram
from lexcore.derivation import rounded
from lexgrade.web.paging import page_of


@study_view(*TEAM)
def edition_overview(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    study = member.study
    releases = study.datasets.filter(kind=Dataset.Kind.RELEASE, lang1=edition.language)
    context = {
        "progress": edition_progress(edition),
        "releases": releases.select_related("release").defer("release__content").reverse(),
        "has_source_scores": edition.is_source and study.pairs.exclude(score=None).exists(),
    }
    return render(request, "annotation/releases/edition.html", context)


@require_POST
@study_view(Role.MANAGER)
def release(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    rule = release_source_scores if "source_scores" in request.POST else release_edition
    made = rule(edition, by=manager, note=request.POST.get("note", "")[:500])
    messages.success(request, f"Released {edition} as “{made}”.")
    return redirect("dataset", manager.study_id, made.datasets.get(kind=Dataset.Kind.RELEASE).pk)


@results_view
def datasets(request: HttpRequest, access: Access) -> HttpResponse:
    every = list(access.study.datasets.order_by("superseded", "-kind", "id"))
    own = (Dataset.Kind.RELEASE, Dataset.Kind.DERIVED)
    cell = {(d.lang1, d.lang2): d for d in every if d.kind in own and not d.superseded}
    languages = [e.language for e in access.study.editions.all() if (e.language,) * 2 in cell]
    sizes = [(row, [cell.get((row, column)) for column in languages]) for row in languages]
    context = {"languages": languages, "sizes": sizes, "page": page_of(request, every)}
    return render(request, "annotation/releases/datasets.html", context)


@results_view
def dataset(request: HttpRequest, access: Access, dataset_id: int) -> HttpResponse:
    study = access.study
    dataset = get_object_or_404(study.datasets, pk=dataset_id)
    rows = visible_rows(dataset, access)
    page = page_of(request, rows)
    scores = [float(row.score) for row in rows]
    context = {
        "dataset": dataset,
        "page": page,
        "rows": [(row, rounded(row.score, 2)) for row in page],
        "hidden": dataset.size - len(rows),
        "chart": histogram("Scores", {dataset.name: scores}, edges=study.scale) if rows else None,
        "left_out": left_out_by_reason(dataset),
    }
    return render(request, "annotation/releases/dataset.html", context)


def left_out_by_reason(dataset: Dataset) -> dict[str, list[int]]:
    reasons: dict[str, list[int]] = {}
    for position, reason in dataset.left_out():
        reasons.setdefault(reason, []).append(position)
    return reasons
