from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from annotation.access import TEAM, study_view
from annotation.models import Member
from lexcore.charts import line_chart
from lexcore.errors import InputError
from lexcore.models import describe_settings
from lexcore.vectors.sources import SPELLING
from lexgrade.web.forms import bind, form_page
from lexgrade.web.paging import page_of
from models_app.jobs.leases import queues_without_worker
from models_app.models import Job, TrainedModel
from models_app.training.export import FORMATS, export_space
from models_app.training.forms import RenameForm, TrainForm
from models_app.training.recipes import check_recipe, trainable_kinds
from models_app.training.rules import (
    cancel_sweep,
    find_trainable,
    remove_model,
    rename_model,
    request_training,
)


@study_view(*TEAM)
def model_list(request: HttpRequest, member: Member) -> HttpResponse:
    models = member.study.trained_models.select_related("job").defer("job__losses")
    page = page_of(request, models.order_by("-id"), 50)
    context = {
        "page": page,
        "sweeps": member.study.sweeps.filter(trained_models__job__state__in=Job.ACTIVE).annotate(
            left=Count("trained_models")
        ),
        "busy": any(model.job and model.job.is_active for model in page),
        "idle_queues": queues_without_worker(),
    }
    return render(request, "models_app/training/list.html", context)


@study_view(*TEAM)
def train(request: HttpRequest, member: Member) -> HttpResponse:
    kinds = trainable_kinds()
    kind = find_trainable(request.GET.get("kind", kinds[0].name))

    def start(**fields: Any) -> HttpResponse:
        first, *others = request_training(kind.name, by=member, **fields)
        if not others:
            return redirect("model", member.study_id, first.pk)
        messages.success(request, f"Queued the {len(others) + 1} models of {first.sweep}.")
        return redirect("models", member.study_id)

    form = bind(request, TrainForm, kind=kind, study=member.study)
    return form_page(
        request,
        form,
        start,
        "models_app/training/train.html",
        kinds=kinds,
        kind=kind,
        lacking="" if form.is_bound else _lacking(form),
        only_spelling=SPELLING in form.recipe.get("vectors", {}).values(),
    )


@study_view(*TEAM)
def model_page(request: HttpRequest, member: Member, model_id: int) -> HttpResponse:
    model = _find(member, model_id)

    def rename(name: str) -> HttpResponse:
        rename_model(model, name, by=member)
        return redirect("model", member.study_id, model.pk)

    labels = {field.name: field.label for field in describe_settings(model.definition.settings)}
    losses = model.job.losses if model.job else {}
    return form_page(
        request,
        bind(request, RenameForm, initial={"name": model.name}),
        rename,
        "models_app/training/model.html",
        model=model,
        settings=[(label, model.settings[n]) for n, label in labels.items() if n in model.settings],
        figures=[(label, _shown(value)) for label, value in model.figures],
        loss_chart=line_chart("Loss in training", losses, "Epoch", "Loss") if losses else None,
        formats=FORMATS,
        idle_queues=queues_without_worker(),
    )


@study_view(*TEAM)
def export(request: HttpRequest, member: Member, model_id: int) -> HttpResponseBase:
    format, language = request.GET.get("type", "bin"), request.GET.get("language", "")
    return export_space(_find(member, model_id), format, language)


@study_view(*TEAM)
@require_POST
def remove(request: HttpRequest, member: Member, model_id: int) -> HttpResponse:
    model = _find(member, model_id)
    remove_model(model, by=member)
    messages.success(request, f"Removed {model}.")
    return redirect("models", member.study_id)


@study_view(*TEAM)
@require_POST
def stop_sweep(request: HttpRequest, member: Member, sweep_id: int) -> HttpResponse:
    cancel_sweep(get_object_or_404(member.study.sweeps, pk=sweep_id), by=member)
    return redirect("models", member.study_id)


def _find(member: Member, model_id: int) -> TrainedModel:
    models = member.study.trained_models.select_related("job", "by", "sweep")
    return get_object_or_404(models, pk=model_id)


def _lacking(form: TrainForm) -> str:
    """Why the form cannot be sent as it stands, if it cannot."""
    try:
        check_recipe(form.kind, form.study, form.options, form.recipe)
    except InputError as error:
        return error.message
    return ""


def _shown(figure: float | None) -> str:
    if figure is None:
        return "undefined"
    return f"{figure:,.0f}" if figure == round(figure) else f"{figure:,.3f}"
