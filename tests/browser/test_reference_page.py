import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.looks import faults

pytestmark = pytest.mark.django_db(transaction=True)


def test_the_api_reference_is_accessible(page_for):
    page = page_for(None)
    page.goto(reverse("api-docs"))
    page.get_by_text("Add source pairs.", exact=True).click()
    expect(page.get_by_text("pairs[].word1").locator("visible=true").first).to_be_visible()
    assert faults(page) == []
