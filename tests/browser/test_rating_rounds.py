import pytest
from playwright.sync_api import expect

from annotation.rating.review import open_review
from tests.browser.looks import faults
from tests.browser.rating_page import press, rate_url, start_rating
from tests.raters import new_rater, probes

pytestmark = pytest.mark.django_db(transaction=True)


def test_practice_and_the_qualification_test_are_accessible(cast, page_for):
    probes(cast, "practice", 1)
    probes(cast, "qualification", 1)
    page = start_rating(page_for(cast.english_rater, locale="de"), rate_url(cast.english_rater))
    assert faults(page) == []
    assert press(page, "1") == "practice0"
    expect(page.locator("#feedback")).to_be_visible()
    assert faults(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("#about [data-when=qualification]")).to_be_visible()
    assert faults(page) == []
    assert press(page, "0") == "qualification0"
    expect(page.locator("#stages [data-when=failed]")).to_be_visible()
    assert faults(page) == []


def test_the_review_round_is_accessible(cast, page_for):
    raters = [new_rater(cast.english, name) for name in ("odd", "first", "second")]
    for rater, score in zip(raters, (0, 6, 6), strict=True):
        cast.store_scores(rater, [score] * 6)
    open_review(cast.english, 4, by=cast.manager)
    page = page_for(raters[0], locale="hr")
    page.goto(rate_url(raters[0]))
    expect(page.locator("#first-score")).to_have_text("0")
    assert faults(page) == []
