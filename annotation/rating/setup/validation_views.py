"""The manager's pages for validating a derived set."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from annotation.access import study_view
from annotation.models import Member, Role
from annotation.rating import validation as rules
from annotation.rating.setup.forms import NewValidationForm, ValidatorsForm
from lexcore.charts import Point, scatter
from lexgrade.web.forms import bind, form_page


@study_view(Role.MANAGER)
def new(request: HttpRequest, manager: Member, dataset_id: int) -> HttpResponse:
    dataset = get_object_or_404(manager.study.datasets, pk=dataset_id)

    def start(**choices: Any) -> HttpResponse:
        validation = rules.start_validation(dataset, by=manager, **choices)
        return redirect("validation", manager.study_id, validation.pk)

    form = bind(request, NewValidationForm, dataset=dataset)
    template = "annotation/rating/setup/validate.html"
    return form_page(request, form, start, template, dataset=dataset)


@study_view(Role.MANAGER)
def detail(request: HttpRequest, manager: Member, validation_id: int) -> HttpResponse:
    validation = get_object_or_404(rules.validations_of(manager.study), pk=validation_id)

    def save(**choices: Any) -> HttpResponse:
        rules.choose_raters(validation, by=manager, **choices)
        return redirect(request.path)

    result = rules.measure_validation(validation)
    points = [Point(probe.derived_score or 0, mean, str(probe)) for probe, mean in result.points]
    chosen = {"raters": validation.raters.all(), "exclusive": validation.exclusive}
    return form_page(
        request,
        bind(request, ValidatorsForm, dataset=validation.dataset, initial=chosen),
        save,
        "annotation/rating/setup/validation.html",
        dataset=validation.dataset,
        result=result,
        chart=scatter("Raters against derived scores", points, "Derived score", "Raters' mean"),
    )
