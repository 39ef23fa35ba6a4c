"""Whatever goes wrong between a key and the server, each rating arrives once."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from annotation.models import Rating
from tests.browser.rating_page import (
    press,
    rate_url,
    shown_word,
    start_rating,
    wait_until_saved,
)
from tests.cast import PASSWORD
from tests.raters import reword

pytestmark = pytest.mark.django_db(transaction=True)
ANSWERS = "**/answers/"


@pytest.fixture
def page(cast, page_for):
    cast.settle_german()
    # Requests that pass through a service worker cannot be held back.
    return start_rating(page_for(cast.rater, service_workers="block"), rate_url(cast.rater))


def stored():
    rows = Rating.objects.order_by("pk")
    return list(rows.values_list("rater__user__username", "pair__word1", "score", "status"))


def sign_in(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(lambda url: "sign-in" not in url)


def expect_unsaved(page, count):
    expect(page.locator("#saving")).to_have_text(f"Not yet saved: {count}", use_inner_text=True)


def test_the_session_expires(page):
    Session.objects.all().delete()
    word = press(page, "4")
    expect_unsaved(page, 1)
    page.get_by_role("link", name="Sign in again").click()
    sign_in(page, "rater")
    assert shown_word(page) != word
    wait_until_saved(page)
    assert stored() == [("rater", word, 4, "current")]


def test_the_reply_is_lost_and_the_request_repeated(page):
    def lose_reply(route):
        assert route.fetch().ok
        route.abort()

    page.route(ANSWERS, lose_reply, times=2)
    word = press(page, "4")
    wait_until_saved(page)
    assert stored() == [("rater", word, 4, "current")]


def test_a_network_s_own_page_is_no_confirmation(page):
    page.route(ANSWERS, lambda route: route.fulfill(body="<h1>Welcome aboard</h1>"), times=1)
    word = press(page, "4")
    wait_until_saved(page)
    assert stored() == [("rater", word, 4, "current")]


def test_two_tabs_share_one_queue(page):
    other = page.context.new_page()
    other.goto(page.url)
    words = []
    for turn in range(6):
        tab, idle = (page, other) if turn % 2 else (other, page)
        words.append(press(tab, str(turn)))
        if turn < 5:
            expect(idle.locator("#word1")).to_have_text(shown_word(tab))
    expect(page.get_by_text("You are done")).to_be_visible()
    assert sorted(stored(), key=lambda row: row[2]) == [
        ("rater", word, score, "current") for score, word in enumerate(words)
    ]


def test_an_old_retry_arrives_after_the_correction(page):
    with page.expect_request(ANSWERS) as first:
        word = press(page, "4")
    page.keyboard.press("Backspace")
    press(page, "1")
    wait_until_saved(page)
    assert page.request.fetch(first.value).ok
    assert stored() == [("rater", word, 4, "superseded"), ("rater", word, 1, "current")]


def test_a_retry_arrives_after_the_pair_was_reworded(cast, page):
    page.context.set_offline(True)
    word = press(page, "4")
    expect_unsaved(page, 1)
    reword(cast, cast.german.pairs.get(word1=word))
    page.context.set_offline(False)
    wait_until_saved(page)
    assert stored() == [("rater", "neu", 4, "late")]
    assert "neu" in [press(page, "2") for _ in range(6)]


def test_another_person_signs_in_on_the_same_browser(cast, page):
    url = page.url
    page.route(ANSWERS, lambda route: route.abort())
    first = press(page, "4")
    other = page.context.new_page()
    other.goto("/sign-in/")
    sign_in(other, "rater2")
    page.unroute(ANSWERS)
    expect(page.get_by_text("no longer signed in to this study as rater.")).to_be_visible()
    second = press(start_rating(other, url), "2")
    wait_until_saved(other)
    expect_unsaved(page, 1)
    assert stored() == [("rater2", second, 2, "current")]

    other.goto("/sign-in/")
    sign_in(other, "rater")
    wait_until_saved(page)
    assert stored()[1:] == [("rater", first, 4, "current")]
