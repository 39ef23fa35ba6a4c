"""The pages on agreement and on raters."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Edition, Member, Role
from annotation.models.people import IMPORT_UNFINISHED
from annotation.quality.agreement import Round, Rounds, edition_agreement, outlook, pseudonyms
from annotation.quality.exclusion import exclude_rater, preview_change, readmit_rater
from annotation.quality.flags import MEANINGS
from annotation.quality.forms import DEFAULT_TARGET, ExclusionForm, TargetForm, chosen
from annotation.quality.raters import rater_reports
from annotation.quality.scores import Scores
from annotation.translation.comparing import translation_agreement
from lexcore.charts import Chart, grouped_bars, heat_map, histogram
from lexgrade.web.forms import bind, form_page
from lexgrade.web.paging import page_of

MOST_ON_HEAT_MAP = 20
MOST_PAIRS_LISTED = 50


@study_view(*TEAM)
def agreement(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    rounds, form = edition_agreement(edition), TargetForm(request.GET)
    target = chosen(form, "target", DEFAULT_TARGET)
    excluded = edition.members.filter(excluded=True).exclude(exclusion_reason=IMPORT_UNFINISHED)
    context = {
        "rounds": rounds,
        "form": form,
        "target": target,
        "outlook": outlook(rounds.independent, target),
        "translation": translation_agreement(edition),
        "excluded": excluded.count(),
        "most_on_heat_map": MOST_ON_HEAT_MAP,
    }
    if rounds.independent.agreement.ratings:
        context |= _heat_map(rounds.independent, edition)
        context["histogram"] = _histogram(rounds, edition)
    return render(request, "annotation/quality/agreement.html", context)


@study_view(Role.MANAGER)
def raters(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    reports = sorted(
        rater_reports(Scores(edition)), key=lambda r: (r.rater.excluded, -len(r.flags))
    )
    context = {
        "page": page_of(request, reports),
        "meanings": MEANINGS,
        "flagged": sum(bool(report.flags) and not report.rater.excluded for report in reports),
    }
    return render(request, "annotation/quality/raters.html", context)


@study_view(Role.MANAGER)
def rater(request: HttpRequest, member: Member, edition: Edition, rater_id: int) -> HttpResponse:
    person = get_object_or_404(edition.members, role=Role.RATER, pk=rater_id)

    def exclude(reason: str) -> HttpResponse:
        exclude_rater(person, reason, by=member)
        messages.success(request, f"{person} is excluded. Their ratings are kept.")
        return redirect("raters", edition.study_id, edition.language)

    now = Scores(edition)
    preview = preview_change(person, now)
    moved = (preview.lost + preview.gained)[:MOST_PAIRS_LISTED]
    [report] = rater_reports(now, only=person)
    scale = [str(score) for score in edition.study.scale]
    shares = {"This rater": report.shares, "All who count": now.shares()}
    percents = {name: [100 * share for share in row] for name, row in shares.items() if row}
    return form_page(
        request,
        bind(request, ExclusionForm),
        exclude,
        "annotation/quality/rater.html",
        report=report,
        meanings=MEANINGS,
        more_moved=len(preview.lost + preview.gained) - len(moved),
        preview=preview,
        moved=edition.pairs.filter(pk__in=moved).select_related("source").order_by("pk"),
        chart=grouped_bars("Scores given", scale, percents, "% of ratings, by score", digits=1),
    )


@study_view(Role.MANAGER)
@require_POST
def readmit(request: HttpRequest, member: Member, edition: Edition, rater_id: int) -> HttpResponse:
    person = get_object_or_404(edition.members, role=Role.RATER, pk=rater_id)
    readmit_rater(person, by=member)
    messages.success(request, f"The ratings of {person} count again.")
    return redirect("raters", edition.study_id, edition.language)


def _heat_map(first: Round, edition: Edition) -> dict[str, object]:
    """Of a crowd, those who share the most pairs with others."""
    shared = {
        rater: found.pairs for rater, found in first.agreement.with_rest.items() if found.pairs
    }
    shown = sorted(sorted(shared, key=lambda rater: -shared[rater])[:MOST_ON_HEAT_MAP])
    names = pseudonyms(edition)
    labels = [names[rater].removeprefix(f"{edition.language}-") for rater in shown]
    values = [[cell.rho for cell in row] for row in first.agreement.matrix(shown)]
    defined = [rho for row in values for rho in row if rho is not None]
    if not defined:
        return {}
    chart = heat_map("Spearman's ρ between each two raters", labels, values)
    return {"heat_map": chart, "shades": (min(defined), max(defined))}


def _histogram(rounds: Rounds, edition: Edition) -> Chart | None:
    named = {"Independent round": rounds.independent, "After review": rounds.reviewed}
    means = {
        name: found.scores(edition.study.min_ratings).tolist()
        for name, found in named.items()
        if found
    }
    if not any(means.values()):
        return None
    return histogram("Pairs by mean score", means, edition.study.scale)
