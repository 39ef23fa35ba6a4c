"""Steps on the rating page that several browser tests share."""

from django.urls import reverse
from playwright.sync_api import expect


def rate_url(rater):
    return reverse("rate", args=[rater.study_id, rater.edition.language])


def start_rating(page, url):
    """Go through the guidelines to the first pair."""
    page.goto(url)
    page.locator("#start").click()
    expect(page.locator("#word1")).to_be_visible()
    return page


def shown_word(page):
    expect(page.locator("#word1")).to_be_visible()
    return page.locator("#word1").inner_text()


def press(page, key):
    """Press a key, and return the first word of the pair that it was pressed on."""
    word = shown_word(page)
    page.keyboard.press(key)
    return word


def wait_until_saved(page):
    expect(page.locator("#saving")).to_have_attribute("data-state", "saved")


def wait_until_kept_offline(page):
    expect(page.locator("#rating[data-offline-ready]")).to_be_attached()
