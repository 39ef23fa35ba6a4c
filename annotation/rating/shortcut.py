"""A short way for the rating page's answers, which are most of what the server is asked.

Most of a rating's cost is in checking the same cookies again. Once a request has passed every
check, one with the same headers needs a single query: that its session, password and role still
stand. Anything else, and every refusal, goes the usual way.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.db.models import Exists, QuerySet
from django.db.models.functions import Now
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from rest_framework.exceptions import ValidationError
from rest_framework.utils import json

from annotation.models import Member
from annotation.rating.answers import SomeoneElsesItem, rate
from annotation.rating.api import SAVED, read_answer
from lexcore.errors import InputError
from lexgrade.web.prepared import Prepared, Slot
from lexgrade.web.throttle import RequestRate

MOST_CALLERS = 5000
# All that the checks of host, sign-in, forgery and format depend on.
HEADERS = (
    *("HTTP_HOST", "HTTP_COOKIE", "HTTP_AUTHORIZATION", "HTTP_X_CSRFTOKEN"),
    *("HTTP_ORIGIN", "HTTP_REFERER", "CONTENT_TYPE"),
)
LONGEST_BODY = 1000
REFUSALS = (ValueError, ValidationError, InputError, SomeoneElsesItem, DatabaseError)


class Pass(NamedTuple):
    rater: int
    session: str
    password: str


class AnswerShortcut:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.usual_way = get_response
        self.passes: dict[tuple, Pass] = {}

    def __call__(self, request: Any) -> HttpResponseBase:
        if not _is_short_answer(request):
            return self.usual_way(request)
        caller = (request.path, request.scheme, *map(request.META.get, HEADERS))
        if (known := self.passes.get(caller)) and _store(request, known):
            return JsonResponse(SAVED)
        self.passes.pop(caller, None)
        response = self.usual_way(request)
        rater = getattr(response, "rater", None)
        if rater and "HTTP_AUTHORIZATION" not in request.META:
            if len(self.passes) >= MOST_CALLERS:
                self.passes.clear()
            self.passes[caller] = Pass(rater.pk, request.session.session_key, rater.user.password)
        return response


def _is_short_answer(request: HttpRequest) -> bool:
    length = request.META.get("CONTENT_LENGTH") or ""
    return (
        request.method == "POST"
        and request.path.endswith("/answers/")
        and request.content_type == "application/json"
        and length.isdecimal()
        and int(length) <= LONGEST_BODY
    )


def _store(request: HttpRequest, known: Pass) -> bool:
    with suppress(*REFUSALS):
        for rater in _still_signed_in(**known._asdict()):
            if RequestRate.allows(rater.user_id):
                rate(read_answer(json.loads(request.body.decode())), by=rater)
                return True
    return False


@Prepared
def _still_signed_in() -> QuerySet[Member]:
    session = Session.objects.filter(pk=Slot("session"), expire_date__gt=Now())
    raters = Member.objects.filter(
        Exists(session),
        pk=Slot("rater"),
        active=True,
        user__is_active=True,
        user__password=Slot("password"),
    )
    return raters.select_related("study", "edition")
