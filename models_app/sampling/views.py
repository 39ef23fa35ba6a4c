from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from annotation.access import study_view
from annotation.models import Member, Role
from lexcore.wordnet.sampling import VERB_SHARE
from lexgrade.web.forms import bind, form_page
from models_app.jobs.leases import queues_without_worker
from models_app.sampling.rules import MAX_DRAWN, missing_wordnet, request_sample
from models_app.sampling.tasks import sample_pairs


class SampleForm(forms.Form):
    count = forms.IntegerField(label="Pairs", initial=300, min_value=1, max_value=MAX_DRAWN)
    verbs = forms.IntegerField(
        label="Percent verbs",
        initial=round(100 * VERB_SHARE),
        min_value=0,
        max_value=100,
        help_text="The rest are nouns.",
    )
    seed = forms.IntegerField(
        initial=0, min_value=0, max_value=2**31 - 1, help_text="The same seed draws the same pairs."
    )


@study_view(Role.MANAGER)
def sample(request: HttpRequest, member: Member) -> HttpResponse:
    def draw(**fields: int) -> HttpResponse:
        request_sample(by=member, **fields)
        return redirect("sample-pairs", member.study_id)

    return form_page(
        request,
        bind(request, SampleForm),
        draw,
        "models_app/sampling/page.html",
        missing=missing_wordnet(member.study),
        job=member.study.jobs.filter(kind=sample_pairs.name).last(),
        idle_queues=queues_without_worker(),
    )
