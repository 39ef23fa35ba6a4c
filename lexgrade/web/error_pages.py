"""Django's and axes's error pages, in the reader's language."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import csrf, defaults

from lexgrade.web.language import localised

forbidden = localised(defaults.permission_denied)
not_found = localised(defaults.page_not_found)
server_error = localised(defaults.server_error)
out_of_date = localised(csrf.csrf_failure)


@localised
def locked_out(request: HttpRequest, *_: Any) -> HttpResponse:
    return render(request, "accounts/locked_out.html", status=429)
