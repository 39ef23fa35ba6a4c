"""An adjudicator's pages."""

import time

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from annotation.access import study_view
from annotation.adjudication import queue
from annotation.adjudication.case import describe_case, doubts_about
from annotation.adjudication.discussion import add_comment, discussant
from annotation.adjudication.forms import RulingForm
from annotation.adjudication.rules import CHANGED, Ruling, adjudicate
from annotation.adjudication.similar import propose_for_similar
from annotation.models import Edition, EditionPair, Member, Rating, Role
from annotation.rating.queue import browser_key
from annotation.translation.forms import TimedForm
from lexcore.errors import InputError
from lexgrade.web.forms import bind
from lexgrade.web.paging import page_of

# Each is a form field, and a request may have 1,000.
MOST_PREVIEWED = 500


@study_view(Role.ADJUDICATOR)
def start(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    return _move_on(member, edition)


@study_view(Role.ADJUDICATOR)
def pair_list(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    show = request.GET.get("show", "waiting")
    pairs = queue.find_pairs(member, show, request.GET.get("q", ""))
    return _render(request, member, "list.html", {"page": page_of(request, pairs), "show": show})


@study_view(Role.ADJUDICATOR)
@never_cache
def decide(request: HttpRequest, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    pair = _visible(member, pair_id)
    case = describe_case(pair, edition)
    form = bind(request, RulingForm, edition=edition, pair=pair, initial=case.start._asdict())
    doubts: list[str] = []
    if form.is_valid():
        fields = form.cleaned_data
        try:
            words = form.words()
            doubts = doubts_about(words, pair, edition)
            if fields["confirmed"] or not doubts:
                ruling = Ruling(pair.pk, words, fields["revision"], form.seconds(), bool(doubts))
                [decision] = adjudicate([ruling], by=member)
                if propose_for_similar(decision.pair, member):
                    return redirect(
                        "adjudicate-similar", edition.study_id, edition.language, pair_id
                    )
                return _move_on(member, edition, pair.pk)
        except InputError as error:
            form.add_error(None, error.message)
    context = {
        "case": case,
        "form": form,
        "doubts": doubts,
        "rated": pair.ratings.filter(status=Rating.Status.CURRENT).exists(),
        "following": queue.next_pair(member, pair.pk),
        "last": queue.decision_before(member, pair),
        "decisions": pair.decisions.select_related("by"),
    }
    return _render(request, member, "decide.html", context)


@study_view(Role.ADJUDICATOR)
@never_cache
def similar(request: HttpRequest, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    pair = _visible(member, pair_id)
    # A tick names what the preview showed, so that nothing else can be applied.
    proposals = {
        f"{pair.revision}-{proposal.pair.pk}-{proposal.pair.revision}": proposal
        for proposal in propose_for_similar(pair, member)[:MOST_PREVIEWED]
    }
    if request.method != "POST":
        if not proposals:
            return _move_on(member, edition, pair.pk)
        return _render(request, member, "similar.html", {"pair": pair, "proposals": proposals})
    ticked = set(request.POST.getlist("apply")) if "skip" not in request.POST else set()
    if not ticked <= proposals.keys():
        raise InputError(str(CHANGED))
    if chosen := [proposals[tick] for tick in ticked]:
        timing = TimedForm(request.POST)
        each = timing.seconds() / len(chosen) if timing.is_valid() else 0
        adjudicate([Ruling(p.pair.pk, p.words, p.pair.revision, each) for p in chosen], by=member)
        messages.success(request, _("Pairs settled in the same way: %d.") % len(chosen))
    return _move_on(member, edition, pair.pk)


@study_view(Role.ADJUDICATOR, Role.TRANSLATOR)
@require_POST
def comment(request: HttpRequest, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    member, pair = discussant(request.access, edition, pair_id)  # type: ignore[attr-defined]
    add_comment(pair, request.POST.get("text", ""), by=member)
    if member.role == Role.TRANSLATOR:
        return redirect("own-translation", edition.study_id, edition.language, pair.pk)
    messages.success(request, _("Both translators can now read your message and reply."))
    return _move_on(member, edition, pair.pk)


def _render(request: HttpRequest, member: Member, name: str, context: dict) -> HttpResponse:
    shared = {
        "member": member,
        "owner": browser_key(member),
        "waiting": queue.count_waiting(member),
        "shown_at": str(time.time()),
    }
    return render(request, f"annotation/adjudication/{name}", shared | context)


def _visible(member: Member, pair_id: int) -> EditionPair:
    return get_object_or_404(queue.visible_pairs(member).select_related("source"), pk=pair_id)


def _move_on(member: Member, edition: Edition, after: int | None = None) -> HttpResponse:
    if pair := queue.next_pair(member, after):
        return redirect("adjudicate-pair", edition.study_id, edition.language, pair.pk)
    return redirect("adjudication-list", edition.study_id, edition.language)
