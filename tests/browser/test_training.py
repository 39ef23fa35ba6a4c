from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.jobs import run_jobs
from tests.models_app.material import TAXONOMY, upload


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def upload_in(page, name, text, role, language):
    page.get_by_label("File", exact=True).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )
    page.get_by_label("What it holds").select_option(role)
    page.get_by_label("Language", exact=True).fill(language)
    page.get_by_role("button", name="Upload").click()


def test_a_researcher_uploads_trains_and_explores(cast, page_for, monkeypatch, tmp_path):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(tmp_path))
    upload(cast.researcher, TAXONOMY)
    page = page_for(cast.researcher)
    page.goto(f"/studies/{cast.study.pk}/models/files/")
    long_dictionary = "dog\tHund\n" * 150_000
    upload_in(page, "en-de.tsv", long_dictionary, "dictionary", "en")
    expect(page.get_by_role("alert")).to_contain_text("language that it translates into")
    upload_in(page, "en-de.tsv", long_dictionary, "dictionary", "German")
    expect(page.get_by_text("No worker is running")).to_be_visible()
    run_jobs()
    expect(page.get_by_text("150,000 pairs")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Train", exact=True).click()
    dictionary = page.get_by_label("en-de.tsv")
    page.get_by_label("German", exact=True).select_option("")
    expect(dictionary).to_be_hidden()
    page.get_by_label("German", exact=True).select_option("spelling")
    expect(dictionary).to_be_checked()
    assert_accessible(page)
    page.get_by_role("button", name="Train CLEAR").click()
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("waiting", exact=True)).to_be_visible()
    run_jobs()
    expect(page.get_by_role("img", name="Loss in training")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Explore its words").click()
    page.get_by_role("link", name="dog and animal").click()
    expect(page.get_by_role("row", name="dog a type of animal")).to_be_visible()
    assert_accessible(page)
