from collections.abc import Callable
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from lexcore.errors import InputError


class Renderer(TemplatesSetting):
    form_template_name = "parts/form.html"
    field_template_name = "parts/field.html"


def bind[AnyForm: forms.BaseForm](
    request: HttpRequest, form_class: type[AnyForm], /, **options: Any
) -> AnyForm:
    """The form, filled from the request if it was posted."""
    if request.method == "POST":
        options |= {"data": request.POST, "files": request.FILES}
    return form_class(**options)


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    act: Callable[..., HttpResponse],
    template: str,
    **context: Any,
) -> HttpResponse:
    """Call `act` with a valid form's fields; otherwise show the form with what is wrong."""
    if form.is_valid():
        try:
            return act(**form.cleaned_data)
        except InputError as error:
            form.add_error(None, forms.ValidationError([error.message, *error.problems]))
    return render(request, template, {"form": form, **context})
