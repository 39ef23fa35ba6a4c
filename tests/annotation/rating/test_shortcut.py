"""After one accepted answer, the next take a short way, which must refuse all the same things."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from annotation.models import Member, Rating
from lexgrade.accounts.models import User
from tests.cast import client_for
from tests.raters import hand, new_rater, set_up

TOKEN = "a" * 32


@pytest.fixture
def send(cast):
    client, items = client_for(cast.english_rater), hand(cast.english_rater).items
    client.handler.enforce_csrf_checks = True
    client.cookies["lexgrade_csrf"] = TOKEN

    def send(score=3, **headers):
        url = reverse("api-answers", args=[cast.study.pk, "en"])
        body = {"item": items.pop()["item"], "score": score}
        return client.post(url, body, "application/json", headers={"X-CSRFToken": TOKEN} | headers)

    assert [hasattr(send(), "rater") for _ in range(2)] == [True, False]
    assert Rating.objects.count() == 2
    return send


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
    assert "from 0 to 6" in send(score=7).json()["detail"]
    assert Rating.objects.count() == 2


def test_the_request_rate_still_holds(send, settings):
    settings.REQUESTS_A_MINUTE = 0
    assert send().status_code == 429


def test_a_new_quota_takes_effect_at_once(cast, send):
    cast.store_scores(new_rater(cast.english, "second"), [1] * 6)
    set_up(cast.english, quota=1)
    send()
    assert cast.english_rater.ratings.latest("pk").status == "late"
