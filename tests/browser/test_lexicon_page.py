from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests.aligners import make_aligner


def test_a_researcher_looks_up_a_word_and_judges_its_morpheme(cast, page_for):
    aligner = make_aligner(cast.manager)
    page = page_for(cast.researcher, viewport={"width": 375, "height": 700})
    page.goto(reverse("aligner", args=[cast.study.pk, aligner.pk]))

    page.get_by_role("searchbox").fill("xenograft")
    page.keyboard.press("Enter")
    expect(page.locator(".derivation")).to_have_text(
        "xeno + graft → xeno + transplantat → xenotransplantat"
    )
    assert Axe().run(page).violations_count == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375

    page.get_by_role("link", name="Evidence for xeno-").click()
    expect(page.locator("#row-1")).to_contain_text("graft = transplantat")
    page.get_by_role("button", name="Accept xeno- as xeno-").click()
    expect(page.locator("#row-1 .badge.good")).to_have_text("accepted")
    assert Axe().run(page).violations_count == 0
