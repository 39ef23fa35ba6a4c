"""Rating on a real server that the browser cannot reach, or that dies."""

import signal

from playwright.sync_api import expect

from tests.browser.rating_page import (
    press,
    shown_word,
    start_rating,
    wait_until_kept_offline,
    wait_until_saved,
)
from tests.cast import PASSWORD
from tests.site import Site

STORED = """
from annotation.models import Rating
print(*(f"{rating.pair.word1}={rating.score}" for rating in Rating.objects.order_by("pk")))
"""


def test_ratings_outlast_lost_connections_reloads_and_a_killed_server(tmp_path, new_page):
    with Site(tmp_path / "home", "--no-workers", "--processes", "1") as site:
        site.python("from tests.cast import make_cast; make_cast()")
        page, url = new_page(), f"{site.url}/studies/1/editions/en/rate/"
        page.goto(url)
        page.locator("[name=username]").fill("english_rater")
        page.locator("[name=password]").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_url("**/guidelines/")
        wait_until_kept_offline(start_rating(page, url))

        page.context.set_offline(True)
        words = [press(page, "0"), press(page, "1")]
        following = shown_word(page)
        page.reload()
        assert shown_word(page) == following
        words.append(press(page, "2"))
        page.get_by_text("What is not yet saved").click()
        expect(page.locator("#unsaved-list li")).to_contain_text(words)
        page.context.set_offline(False)
        wait_until_saved(page)

        site.stop(signal.SIGKILL)
        words.append(press(page, "3"))
        page.reload()
        words.append(press(page, "4"))
        expect(page.get_by_text("The server cannot be reached")).to_be_visible()
        site.start()
        wait_until_saved(page)
        assert site.python(STORED).split() == [f"{word}={n}" for n, word in enumerate(words)]

        page.get_by_role("button", name="Sign out").click()
        page.wait_for_url("**/sign-in/")
        assert page.evaluate("caches.keys()") == []
