from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from annotation.access import study_view
from annotation.models import Member, Role
from annotation.releases.secrecy import HIDEABLE, MAX_DAILY_QUOTA, hide_test_scores, hiding_terms
from evaluation.hiding.exposure import known_exposures, warning
from lexgrade.web.forms import bind, form_page


class HidingForm(forms.Form):
    split = forms.ChoiceField(
        label="Scores to hide",
        choices=[("", "None"), *((key, f"The test pairs of {it}") for key, it in HIDEABLE.items())],
        required=False,
        widget=forms.RadioSelect,
        help_text="Scores that were once shown may have been downloaded, so choose before you "
        "publish, and keep to your choice.",
    )
    quota = forms.IntegerField(
        label="Submissions and trained models a person a day",
        min_value=1,
        max_value=MAX_DAILY_QUOTA,
        help_text="A crafted submission can learn about one hidden score a data set, so keep "
        "this low.",
    )


@study_view(Role.MANAGER)
def hidden_scores(request: HttpRequest, member: Member) -> HttpResponse:
    study = member.study

    def act(split: str, quota: int) -> HttpResponse:
        hide_test_scores(split, quota, by=member)
        messages.success(request, "Test scores are hidden." if split else "All scores are shown.")
        if text := warning(study, split):
            messages.warning(request, text)
        return redirect("hidden-scores", study.pk)

    form = bind(request, HidingForm, initial=hiding_terms(study))
    unprepared = study.datasets.filter(superseded=False, columns=None).count()
    context = {"unprepared": unprepared, "exposures": known_exposures(study)}
    return form_page(request, form, act, "evaluation/hiding.html", **context)
