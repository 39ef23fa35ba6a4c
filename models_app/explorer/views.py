from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexcore.errors import InputError
from lexcore.words import word_key
from models_app.explorer.drawing import draw
from models_app.explorer.forms import WordsForm
from models_app.explorer.rules import ask
from models_app.explorer.spaces import space_of
from models_app.jobs.leases import queues_without_worker

LEVELS = {"general": "More general", "same_level": "As general", "specific": "More specific"}


@study_view(*TEAM)
def explore(request: HttpRequest, member: Member, model_id: int) -> HttpResponse:
    model = get_object_or_404(member.study.trained_models, pk=model_id)
    space = space_of(model)
    form = WordsForm(space.languages, request.GET or None)
    context: dict[str, Any] = {"model": model, "form": form, "asymmetric": space.asymmetric}
    if not form.is_bound:
        context["examples"] = member.study.pairs.all()[:3]
    elif form.is_valid():
        asked = form.cleaned_data
        asked["lang1"] = asked["lang1"] or space.languages[0]
        asked["lang2"] = asked["lang2"] or asked["lang1"]
        try:
            answer, job = ask(model, space, by=member, **asked)
        except InputError as error:
            form.add_error(None, error.message)
        else:
            context |= {"asked": asked, "job": job, "idle_queues": job and queues_without_worker()}
            context |= _shown(answer, asked) if answer else {}
    return render(request, "models_app/explorer/page.html", context)


def _shown(answer: dict[str, Any], asked: dict[str, str]) -> dict[str, Any]:
    words = {(asked[f"lang{n}"], word_key(asked[f"word{n}"])) for n in (1, 2)}
    neighbours = answer["neighbours"] or {}
    return {
        "answer": answer,
        "levels": [
            (title, neighbours[key]) for key, title in LEVELS.items() if neighbours.get(key)
        ],
        "drawing": draw(answer["figure"], words) if answer["figure"] else None,
    }
