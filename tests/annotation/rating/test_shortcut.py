"""After one accepted answer, the next take a short way, which must refuse all the same things."""

from datetime import timedelta
from typing import NamedTuple

import pytest
from django.contrib.sessions.models import Session
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_started
from django.db import close_old_connections
from django.test import RequestFactory
from django.urls import reverse
from django.utils import timezone

from annotation.models import Member, Rating
from annotation.rating.shortcut import AnswerShortcut
from lexgrade.accounts.models import User
from tests.cast import client_for
from tests.raters import hand, new_rater, set_up

TOKEN = "a" * 32


class Reply(NamedTuple):
    status_code: int
    headers: list
    content: bytes
    short: bool


@pytest.fixture
def send(cast):
    items, site = hand(cast.english_rater).items, AnswerShortcut(WSGIHandler())
    session = client_for(cast.english_rater).cookies["lexgrade_session"].value
    usual = {"X-CSRFToken": TOKEN, "Cookie": f"lexgrade_session={session}; lexgrade_csrf={TOKEN}"}
    url = reverse("api-answers", args=[cast.study.pk, "en"])

    def send(score=3, item=None, body=None, **headers):
        body, started = body or {"item": item or items.pop()["item"], "score": score}, []
        request = RequestFactory().post(url, body, "application/json", headers=usual | headers)
        parts = site(request.environ, lambda *start: started.extend(start))
        return Reply(int(started[0][:3]), started[1], b"".join(parts), isinstance(parts, list))

    # As the test client does: it would close the connection that holds the test's transaction.
    request_started.disconnect(close_old_connections)
    first, second = send(), send()
    assert (first.short, second.short, Rating.objects.count()) == (False, True, 2)
    assert first[:3] == second[:3]
    yield send
    request_started.connect(close_old_connections)


@pytest.mark.parametrize(
    "change",
    [
        lambda: Session.objects.all().delete(),
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: User.objects.update(password="changed"),
        lambda: User.objects.update(is_active=False),
        lambda: Member.objects.update(active=False),
    ],
    ids=["signed out", "expired", "new password", "account closed", "left the study"],
)
def test_lost_access_takes_effect_at_once(send, change):
    change()
    assert send().status_code in (401, 404)
    assert Rating.objects.count() == 2


def test_other_headers_and_bad_input_are_checked_in_full(send):
    assert send(**{"X-CSRFToken": "b" * 32}).status_code == 403
    assert send(Origin="http://elsewhere.example").status_code == 403
    assert send(Host="elsewhere.example").status_code == 400
    assert send(item="unknown", Authorization="Bearer wrong").status_code == 401
    assert b"from 0 to 6" in send(score=7).content
    assert Rating.objects.count() == 2


def test_deeply_nested_json_is_refused(send):
    assert send(body="[" * 1000).status_code == 400


def test_an_item_of_another_rater_is_refused(cast, send):
    item = hand(new_rater(cast.english, "second")).items[0]["item"]
    assert send(item=item).status_code == 409
    assert Rating.objects.count() == 2


def test_the_request_rate_still_holds(send, settings):
    settings.REQUESTS_A_MINUTE = 0
    assert send().status_code == 429


def test_a_new_quota_takes_effect_at_once(cast, send):
    cast.store_scores(new_rater(cast.english, "second"), [1] * 6)
    set_up(cast.english, quota=1)
    send()
    assert cast.english_rater.ratings.latest("pk").status == "late"
