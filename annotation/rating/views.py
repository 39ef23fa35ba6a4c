"""The rater's pages. The rating page itself talks to the API."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie

from annotation.access import study_view
from annotation.models import Edition, Member, Role
from annotation.rating.history import change_rating, past_ratings
from annotation.rating.instructions import guidelines_for
from annotation.rating.onboarding import begin, has_begun
from annotation.rating.queue import browser_key
from lexgrade.web.forms import bind
from lexgrade.web.paging import page_of


class ChangeForm(forms.Form):
    """The pressed button names a rating and its new score."""

    change = forms.RegexField(r"^[0-9]{1,15}:[0-9]{0,2}$")

    def clean_change(self) -> tuple[int, int | None]:
        rating_id, score = self.cleaned_data["change"].split(":")
        return int(rating_id), int(score) if score else None


@study_view(Role.RATER)
@ensure_csrf_cookie
def rate(request: HttpRequest, rater: Member, edition: Edition) -> HttpResponse:
    if not has_begun(rater):
        return redirect("rating-guidelines", edition.study_id, edition.language)
    return render(request, "annotation/rating/rate.html", {"owner": browser_key(rater)})


@study_view(Role.RATER)
def worker(request: HttpRequest, rater: Member, edition: Edition) -> HttpResponse:
    """A service worker looks after only the addresses below its own, so it is no static file."""
    return render(request, "annotation/rating/worker.js", content_type="text/javascript")


@study_view(Role.RATER)
def guidelines(request: HttpRequest, rater: Member, edition: Edition) -> HttpResponse:
    if request.method == "POST":
        begin(by=rater, consent=request.POST.get("consent", ""))
        return redirect("rate", edition.study_id, edition.language)
    context = {"sections": guidelines_for(edition), "begun": has_begun(rater)}
    return render(request, "annotation/rating/guidelines.html", context)


@study_view(Role.RATER)
def past(request: HttpRequest, rater: Member, edition: Edition) -> HttpResponse:
    form = bind(request, ChangeForm)
    if form.is_valid():
        rating_id, score = form.cleaned_data["change"]
        old = get_object_or_404(past_ratings(rater), pk=rating_id)
        shown = {"word1": old.word1, "word2": old.word2, "score": "?" if score is None else score}
        if change_rating(old, score, by=rater).changeable:
            messages.success(request, _("Saved: %(word1)s, %(word2)s: %(score)s") % shown)
        else:
            late = _("Saved, but too late to count: %(word1)s, %(word2)s: %(score)s")
            messages.warning(request, late % shown)
        return redirect(request.get_full_path())
    page = page_of(request, past_ratings(rater, request.GET.get("search", "")), 50)
    context = {"page": page, "scores": [*rater.study.scale, None]}
    return render(request, "annotation/rating/past.html", context)
