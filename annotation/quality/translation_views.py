"""The manager's pages on an edition's translations."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from annotation.access import study_view
from annotation.adjudication.queue import count_undecidable
from annotation.adjudication.sending_back import DOUBTS, accept_pairs, send_back
from annotation.models import Edition, Member, Role
from annotation.quality.forms import LimitForm, chosen
from annotation.quality.history import pair_history
from annotation.quality.translations import SHOWN, Listing, default_limit
from annotation.translation.comparing import translation_agreement
from annotation.translation.forms import MAX_NUMBER
from annotation.translation.lookup import source_scores
from lexcore.errors import InputError
from lexgrade.web.paging import page_of

PAIR_ID = forms.IntegerField(min_value=0, max_value=MAX_NUMBER)


@study_view(Role.MANAGER)
def translations(request: Any, member: Member, edition: Edition) -> HttpResponse:
    show = request.GET.get("show") if request.GET.get("show") in SHOWN else "all"
    if request.method == "POST":
        return _act(request, member, edition, _ticked(request), show)
    form = LimitForm(request.GET)
    limit = chosen(form, "limit", default_limit(edition))
    listing = Listing(request.access, edition, show, request.GET.get("q", ""), limit)
    context = {
        "page": page_of(request, listing),
        "show": show,
        "lists": SHOWN,
        "doubtful": show in DOUBTS,
        "form": form,
        "limit": limit,
        "states": dict(edition.pairs.values_list("state").annotate(Count("pk"))),
        "undecidable": 0 if edition.is_source else count_undecidable(edition),
        "translation": translation_agreement(edition),
    }
    return render(request, "annotation/quality/translations.html", context)


@study_view(Role.MANAGER)
def history(request: Any, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    pair = get_object_or_404(edition.pairs.select_related("source"), pk=pair_id)
    if request.method == "POST":
        return _act(request, member, edition, [pair.pk], "all")
    scores = source_scores(edition.study, {pair.source_id: pair.source.score})
    context = {
        "pair": pair,
        "source_score": scores.get(pair.source_id),
        "entries": pair_history(request.access, pair),
    }
    return render(request, "annotation/quality/history.html", context)


def _ticked(request: Any) -> list[int]:
    ticked = request.POST.getlist("pairs") + request.POST.get("page_pairs", "").split()
    try:
        return [PAIR_ID.clean(value) for value in ticked]
    except forms.ValidationError:
        raise InputError("Tick the pairs in the list.") from None


def _act(request: Any, member: Member, edition: Edition, ids: list[int], show: str) -> HttpResponse:
    if "accept" in request.POST:
        count = accept_pairs(edition, ids, show, by=member)
        messages.success(request, f"Pairs accepted as they are: {count:,}.")
    else:
        reason = request.POST.get("reason", "").strip() or DOUBTS.get(show, "")
        count = send_back(edition, ids, reason, by=member)
        messages.success(request, f"Pairs sent back to the adjudicator: {count:,}.")
    return redirect(request.get_full_path())
