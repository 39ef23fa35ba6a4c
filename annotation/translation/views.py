"""A translator's pages."""

from typing import Any

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from annotation.access import study_view
from annotation.adjudication.discussion import comments_on, discussed_pairs, questions_for
from annotation.models import Edition, Member, Role
from annotation.models.translation import MAX_TEXT_LENGTH
from annotation.rating.queue import browser_key
from annotation.translation.answers import Answer
from annotation.translation.checks import describe
from annotation.translation.desk import describe_tasks, doubted_answers, find_answers, own_answers
from annotation.translation.forms import ChangeForm, word_attributes
from annotation.translation.rules import dismiss_checks, submit_translations
from lexcore.words import MAX_WORD_LENGTH
from lexgrade.web.forms import bind, form_page
from lexgrade.web.paging import page_of


@study_view(Role.TRANSLATOR)
@ensure_csrf_cookie
def translate(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    context = navigation(member) | {
        "attributes": word_attributes(edition.language),
        "longest": MAX_WORD_LENGTH,
        "longest_note": MAX_TEXT_LENGTH,
    }
    return render(request, "annotation/translation/translate.html", context)


@study_view(Role.TRANSLATOR)
def worker(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    """The rating page's service worker, at an address from which it can look after this one."""
    return render(request, "annotation/rating/worker.js", content_type="text/javascript")


@study_view(Role.TRANSLATOR)
def answers(request: HttpRequest, member: Member, edition: Edition) -> HttpResponse:
    show = request.GET.get("show", "")
    rows = find_answers(member, show, request.GET.get("q", ""))
    context = navigation(member) | {"page": page_of(request, rows), "show": show}
    return render(request, "annotation/translation/answers.html", context)


@study_view(Role.TRANSLATOR)
def answer(request: HttpRequest, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    current = get_object_or_404(own_answers(member), pair__pk=pair_id)
    pair = current.pair
    form = bind(request, ChangeForm, edition=edition, pair=pair, initial=model_to_dict(current))

    def change(no_single_word: bool, note: str, source_version: int, **_words: Any) -> HttpResponse:
        new = Answer(pair.pk, form.words(), no_single_word, note, form.seconds(), source_version)
        submit_translations([new], by=member)
        messages.success(request, _("Your answer is saved."))
        return redirect(request.path)

    discussed = discussed_pairs(member).filter(pk=pair.pk).exists()
    others = pair.translations.filter(current=True).exclude(translator=member)
    return form_page(
        request,
        form,
        change,
        "annotation/translation/answer.html",
        **navigation(member),
        pair=pair,
        task=describe_tasks([pair], member)[0],
        checks=[] if current.checks_dismissed else describe(current.checks),
        history=pair.translations.filter(translator=member).order_by("-created_at", "-pk"),
        other=others.first() if discussed else None,
        comments=comments_on(pair) if discussed else [],
    )


@study_view(Role.TRANSLATOR)
@require_POST
def dismiss(request: HttpRequest, member: Member, edition: Edition, pair_id: int) -> HttpResponse:
    dismiss_checks(get_object_or_404(own_answers(member), pair__pk=pair_id).pair, by=member)
    following = doubted_answers(member).first()
    if following is None:
        return redirect("own-translations", edition.study_id, edition.language)
    return redirect("own-translation", edition.study_id, edition.language, following.pair_id)


def navigation(member: Member) -> dict[str, Any]:
    return {
        "member": member,
        "owner": browser_key(member),
        "questions": questions_for(member).count(),
        "doubts": doubted_answers(member).count(),
    }
