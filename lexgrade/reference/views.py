"""The schema and its page change only with the code, so a process works each out once."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.views import SpectacularAPIView

from lexgrade.reference.fields import Field, Schema, field, fields_of
from lexgrade.reference.schema import TOPICS

STUDY = re.compile(r"/api/studies/\{study_id\}/(?=.)")


@lru_cache(maxsize=1)
def _schema(language: str) -> Schema:
    return SchemaGenerator().get_schema(public=True)


class _Once(SchemaGenerator):
    def get_schema(self, request: Any = None, public: bool = False) -> Schema:
        return _schema(get_language())


api_schema = SpectacularAPIView.as_view(generator_class=_Once)


@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    return render(request, "reference/page.html", {"routes": _routes_as_html()})


@cache
def _routes_as_html() -> str:
    schema = _schema(get_language())
    topics: dict[str, list[dict[str, Any]]] = {topic: [] for topic in TOPICS.values()}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            route = {
                "method": method.upper(),
                "path": path,
                "short_path": STUDY.sub("…/", path),
                "description": operation.get("description", ""),
                "roles": operation.get("x-roles"),
                "tables": list(_tables(operation, schema["components"]["schemas"])),
            }
            topics.setdefault(operation["x-topic"], []).append(route)
    return render_to_string("reference/routes.html", {"topics": topics})


def _tables(operation: Schema, named: Schema) -> Iterator[tuple[str, list[Field]]]:
    """What a route takes and answers, each part with its caption."""
    parameters = [
        field(given["name"], given | given["schema"], given.get("required", False), named)
        for given in operation.get("parameters", ())
        if given["in"] == "query" or "enum" in given["schema"]
    ]
    if parameters:
        yield "In the address", parameters
    if body := operation.get("requestBody"):
        media_type, content = next(iter(body["content"].items()))
        yield f"Takes `{media_type}`", list(fields_of(content["schema"], named))
    for status, response in operation["responses"].items():
        content = response.get("content", {})
        if answer := content.get("application/json"):
            found = fields_of(answer["schema"], named)
            yield f"Answers {status}", [row._replace(required=False) for row in found]
        else:
            holding = " with a file" if content else ""
            yield f"Answers {status}{holding}. {response['description']}", []
