"""The pages on which people read and correct a finished aligner's result."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexcore.errors import InputError
from lexcore.morphemes.keys import item_key
from lexcore.morphemes.lexicon import Lexicon
from lexcore.tables import Upload
from lexcore.words import MAX_WORD_LENGTH
from lexgrade.web.forms import form_page
from lexgrade.web.paging import page_of
from models_app.aligners import lookup
from models_app.aligners.export import TABLES, TYPES
from models_app.aligners.forms import SplitForm, SplitsFileForm, VerdictForm
from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.splits import correct_split, count_unused, split_rows, upload_splits
from models_app.aligners.verdicts import judge, verdicts_of
from models_app.aligners.views import find_aligner
from models_app.jobs.leases import queues_without_worker
from models_app.models import Aligner


@study_view(*TEAM)
def lexicon_page(request: HttpRequest, member: Member, aligner_id: int) -> HttpResponse:
    aligner = find_aligner(member, aligner_id)
    if not aligner.ready_at:
        waiting = {"aligner": aligner, "idle_queues": queues_without_worker()}
        return render(request, "models_app/aligners/waiting.html", waiting)
    lexicon, context = _open(request, aligner)
    if request.method == "POST":
        return _judge(request, member, aligner, lexicon)
    verdicts, query = verdicts_of(aligner, lexicon.source), context["query"]
    show = request.GET.get("show", "all")
    page = page_of(request, lookup.find_morphemes(lexicon, verdicts, query, show), 30)
    context |= {
        "page": page,
        "rows": [_with_lead(lookup.describe_morpheme(lexicon, verdicts, one)) for one in page],
        "word": lookup.is_word_query(query) and lookup.describe_word(lexicon, verdicts, query),
        "show": show,
        "filters": lookup.SHOWN,
        "tables": TABLES,
        "types": TYPES,
    }
    return render(request, "models_app/aligners/lexicon.html", context)


@study_view(*TEAM)
def morpheme_page(request: HttpRequest, member: Member, aligner_id: int) -> HttpResponse:
    aligner = find_aligner(member, aligner_id)
    lexicon, context = _open(request, aligner)
    if request.method == "POST":
        return _judge(request, member, aligner, lexicon)
    if not (morpheme := item_key(context["query"])):
        return redirect("aligner", member.study_id, aligner.pk)
    if morpheme not in lexicon.morphemes:
        raise Http404
    entry = lookup.describe_morpheme(lexicon, verdicts_of(aligner, lexicon.source), morpheme)
    return render(request, "models_app/aligners/morpheme.html", context | {"entry": entry})


@study_view(*TEAM)
def splits_page(request: HttpRequest, member: Member, aligner_id: int) -> HttpResponse:
    aligner = find_aligner(member, aligner_id)
    lexicon, context = _open(request, aligner)
    if "word" in request.POST:
        word, parts = _valid(SplitForm(request.POST)).values()
        parts = {"whole": "", "undo": None}.get(request.POST.get("action", ""), parts)
        correct_split(lexicon, word, parts, by=member)
        return _back(request)

    def upload(file: Any) -> HttpResponse:
        count = upload_splits(lexicon, Upload(file.name, file.read()), by=member)
        messages.success(
            request, f"{file.name} changed the split of {count:,} word{'s' * (count != 1)}."
        )
        return _back(request)

    return form_page(
        request,
        SplitsFileForm(request.POST, request.FILES)
        if request.method == "POST"
        else SplitsFileForm(),
        upload,
        "models_app/aligners/splits.html",
        page=page_of(request, split_rows(member.study, lexicon, context["query"]), 50),
        unused=count_unused(aligner),
        **context,
    )


def _open(request: HttpRequest, aligner: Aligner) -> tuple[Lexicon, dict[str, Any]]:
    lexicon = open_lexicon(aligner, request.GET.get("source", ""))
    query = request.GET.get("q", "").strip()[:MAX_WORD_LENGTH]
    languages = {"source": lexicon.source, "target": lexicon.target}
    return lexicon, {"aligner": aligner, "query": query, **languages}


def _with_lead(entry: dict[str, Any]) -> dict[str, Any]:
    """The list leads with an accepted translation, or else the best that was not rejected."""
    order = ("accepted", "open", "rejected")
    rows = sorted(entry["translations"], key=lambda row: order.index(row["verdict"]))
    return entry | {"lead": rows[0] if rows else None, "others": rows[1:4]}


def _judge(
    request: HttpRequest, member: Member, aligner: Aligner, lexicon: Lexicon
) -> HttpResponse:
    judge(aligner, lexicon.source, **_valid(VerdictForm(request.POST)), by=member)
    return _back(request)


def _valid(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise InputError(f"{name.capitalize()}: {errors[0]}")
    return form.cleaned_data


def _back(request: HttpRequest) -> HttpResponse:
    """To the same page. The browser keeps the fragment of the form's address, and so its row."""
    return redirect(request.get_full_path())
