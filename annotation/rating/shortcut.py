"""A short way for the rating page's answers, which are most of what the server is asked.

Most of a rating's cost is in checking the same cookies again. Once a request has passed every
check, one with the same headers needs a single query: that its session, password and role still
stand. Anything else, and every refusal, goes the usual way.
"""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.contrib.sessions.models import Session
from django.db import Error as DatabaseError
from django.db.models import Exists, QuerySet
from django.db.models.functions import Now
from rest_framework.exceptions import ValidationError
from rest_framework.utils import json

from annotation.models import Member
from annotation.rating.answers import Answer, SomeoneElsesItem, rate
from annotation.rating.api import read_answer
from lexcore.errors import InputError
from lexgrade.web.commits import commit_together
from lexgrade.web.prepared import Prepared, Slot
from lexgrade.web.throttle import RequestRate

MOST_CALLERS = 2000
# All that the checks of address, sign-in, forgery and format depend on.
CHECKED = (
    *("PATH_INFO", "QUERY_STRING", "wsgi.url_scheme", "HTTP_X_FORWARDED_PROTO", "HTTP_HOST"),
    *("HTTP_COOKIE", "HTTP_X_CSRFTOKEN", "HTTP_ORIGIN", "HTTP_REFERER", "HTTP_ACCEPT"),
    "CONTENT_TYPE",
)
LONGEST_BODY = 1000


class Pass(NamedTuple):
    """Who sent an accepted answer, and the reply that they got."""

    rater: Member
    session: str
    password: str
    headers: list[tuple[str, str]]
    content: bytes


class AnswerShortcut:
    """Wraps the site's WSGI application."""

    def __init__(self, usual_way: WSGIApplication) -> None:
        self.usual_way = usual_way
        self.passes: dict[tuple, Pass] = {}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _is_short_answer(environ):
            return self.usual_way(environ, start_response)
        body = environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
        caller = tuple(map(environ.get, CHECKED))
        if (known := self.passes.get(caller)) and _accepts(body, known):
            start_response("200 OK", known.headers)
            return [known.content]
        self.passes.pop(caller, None)
        response = self.usual_way(environ | {"wsgi.input": BytesIO(body)}, start_response)
        if hasattr(response, "rater"):
            if len(self.passes) >= MOST_CALLERS:
                self.passes.clear()
            self.passes[caller] = _pass_for(response)
        return response


def _is_short_answer(environ: WSGIEnvironment) -> bool:
    length = environ.get("CONTENT_LENGTH") or ""
    return (
        environ["PATH_INFO"].endswith("/answers/")
        and environ["REQUEST_METHOD"] == "POST"
        and environ.get("CONTENT_TYPE") == "application/json"
        and "HTTP_AUTHORIZATION" not in environ
        and length.isdecimal()
        and int(length) <= LONGEST_BODY
    )


def _pass_for(response: Any) -> Pass:
    rater, request = response.rater, response.renderer_context["request"]
    ids = Member(pk=rater.pk, user_id=rater.user_id, study_id=rater.study_id)
    reply = list(response.items()), response.content
    return Pass(ids, request.session.session_key, request.user.password, *reply)


def _accepts(body: bytes, known: Pass) -> bool:
    with suppress(ValueError, RecursionError, ValidationError, DatabaseError):
        answer = read_answer(json.loads(body.decode()))
        # The writer reads too: its pages are in memory, and threads need not take turns.
        return RequestRate.allows(known.rater.user_id) and commit_together(
            lambda: _store(answer, known)
        )
    return False


def _store(answer: Answer, known: Pass) -> bool:
    rater, session, password, *_ = known
    if _signed_in.rows(rater=rater.pk, user=rater.user_id, session=session, password=password):
        with suppress(InputError, SomeoneElsesItem):
            rate(answer, by=rater)
            return True
    return False


@Prepared
def _signed_in() -> QuerySet[Member, Any]:
    session = Session.objects.filter(pk=Slot("session"), expire_date__gt=Now())
    raters = Member.objects.filter(
        Exists(session),
        pk=Slot("rater"),
        active=True,
        user=Slot("user"),
        user__is_active=True,
        user__password=Slot("password"),
    )
    return raters.values_list("pk")
