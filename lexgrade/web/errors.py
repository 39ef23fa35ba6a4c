"""How refused input and a failing disk or database reach the user."""

import logging
from typing import Any

from django.contrib import messages
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from rest_framework.response import Response

from lexcore.errors import InputError
from lexgrade.web.links import referring_page

logger = logging.getLogger(__name__)

CANNOT_SAVE = (
    "The server could not use its storage, so nothing was changed. Try again shortly; "
    "if this goes on, its disk may be full."
)


def api_error(error: Exception, context: dict[str, Any]) -> Response | None:
    from rest_framework.views import exception_handler  # It loads the settings that name us.

    if isinstance(error, InputError):
        return Response({"detail": error.message, "problems": error.problems}, status=400)
    if isinstance(error, RecursionError):
        return Response({"detail": "The request is nested too deeply."}, status=400)
    return exception_handler(error, context)


class ErrorMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # PostgreSQL cannot compare with such text, wherever it is looked up.
        if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path:
            return refusal(request, "The address holds a null character.", 400)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, InputError):
            if request.method == "POST" and (page := referring_page(request)):
                messages.error(request, str(error))
                return redirect(page)
            return refusal(request, str(error), 400)
        if isinstance(error, OperationalError | OSError):
            logger.error("Storage failed on %s", request.path, exc_info=error)
            return refusal(request, CANNOT_SAVE, 503)
        return None


def refusal(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    # Rendered without the request, since looking up the user needs the database.
    return HttpResponse(render_to_string("refused.html", {"message": message}), status=status)
