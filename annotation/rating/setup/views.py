"""The manager's pages for how an edition is rated."""

from typing import Any

from django.contrib import messages
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import study_view
from annotation.models import Edition, Member, Probe, Role
from annotation.rating import instructions, probes, review
from annotation.rating.onboarding import admit, qualifications
from annotation.rating.reports import open_reports, resolve_report
from annotation.rating.setup import forms
from annotation.rating.sharing import change_setup, count_probes
from lexgrade.web.forms import bind, form_page
from lexgrade.web.paging import page_of

for_managers = study_view(Role.MANAGER)


def _done(request: HttpRequest, edition: Edition, route: str, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(route, edition.study_id, edition.language)


@for_managers
def overview(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    def save(**settings: Any) -> HttpResponse:
        change_setup(edition, by=manager, **settings)
        return _done(request, edition, "rating-setup", "Saved.")

    return form_page(
        request,
        bind(request, forms.SetupForm, instance=edition),
        save,
        "annotation/rating/setup/overview.html",
        wordings=instructions.instructions_for(edition, instructions.parts_of_speech(edition)),
        probes=count_probes(edition),
        reports=open_reports(edition).count(),
        derived=edition.study.datasets.filter(
            Q(lang1=edition.language) | Q(lang2=edition.language), superseded=False
        ).exclude(lang1=F("lang2")),
    )


@for_managers
def wording(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    pos = request.GET.get("pos", "")
    instructions.check_pos(edition, pos)
    if "restore" in request.POST:
        instructions.restore_default(edition, pos, by=manager)
        return _done(request, edition, "rating-setup", "Restored the default wording.")

    def save(**texts: str) -> HttpResponse:
        instructions.set_instructions(edition, pos, by=manager, **texts)
        return _done(
            request, edition, "rating-setup", "Saved. Raters see it with their next pairs."
        )

    form = bind(
        request, forms.InstructionsForm, instance=instructions.instructions_for(edition, [pos])[pos]
    )
    return form_page(request, form, save, "annotation/rating/setup/wording.html", pos=pos)


@for_managers
def probe_list(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    def add(**fields: Any) -> HttpResponse:
        probes.add_probes([Probe(**fields)], edition, by=manager)
        return _done(request, edition, "rating-probes", "Added the pair.")

    written = list(probes.written_probes(edition))
    return form_page(
        request,
        bind(request, forms.ProbeForm),
        add,
        "annotation/rating/setup/probes.html",
        kinds=[
            (kind, title, [probe for probe in written if probe.kind == kind])
            for kind, title in probes.WRITTEN_KINDS
        ],
        results=qualifications(edition),
    )


@for_managers
def upload_probes(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    def add(file: Any, kind: Probe.Kind, tolerance: float) -> HttpResponse:
        added = probes.import_probes(file, kind, tolerance, edition, by=manager)
        return _done(request, edition, "rating-probes", f"Added {len(added):,} pairs.")

    form = bind(request, forms.ProbeFileForm)
    return form_page(request, form, add, "annotation/rating/setup/upload.html")


@for_managers
@require_POST
def remove_probe(
    request: HttpRequest, manager: Member, edition: Edition, probe_id: int
) -> HttpResponse:
    probes.remove_probe(get_object_or_404(probes.written_probes(edition), pk=probe_id), by=manager)
    return _done(request, edition, "rating-probes", "Removed the pair. Its ratings are kept.")


@for_managers
@require_POST
def admit_rater(
    request: HttpRequest, manager: Member, edition: Edition, rater_id: int
) -> HttpResponse:
    result = get_object_or_404(qualifications(edition), rater=rater_id)
    admit(result, by=manager)
    return _done(request, edition, "rating-probes", f"{result.rater} can now rate.")


@for_managers
def review_round(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    if "close" in request.POST:
        review.close_review(edition, by=manager)
        return _done(request, edition, "rating-review", "Closed the review round.")
    usual = {"distance": review.usual_distance(edition)}
    form = forms.ReviewForm(request.POST or request.GET or usual)
    far = None
    if form.is_valid():
        if request.method == "POST":
            count = review.open_review(edition, form.cleaned_data["distance"], by=manager)
            return _done(request, edition, "rating-review", f"Asked for {count:,} reviews.")
        far = len(review.far_ratings(edition, form.cleaned_data["distance"]))
    context = {"form": form, "far": far, "progress": review.review_progress(edition)}
    return render(request, "annotation/rating/setup/review.html", context)


@for_managers
def reports(request: HttpRequest, manager: Member, edition: Edition) -> HttpResponse:
    page = page_of(request, open_reports(edition))
    return render(request, "annotation/rating/setup/reports.html", {"page": page})


@for_managers
@require_POST
def close_report(
    request: HttpRequest, manager: Member, edition: Edition, report_id: int
) -> HttpResponse:
    resolve_report(get_object_or_404(open_reports(edition), pk=report_id), by=manager)
    return _done(request, edition, "rating-reports", "Closed the report.")
