import threading

from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from annotation.files.imports import pairs
from lexcore.errors import InputError
from lexcore.tables import read_table, table_bytes
from lexgrade.web.progress import report
from tests.cast import PAIRS


def choose(page, data):
    page.get_by_label("File", exact=True).set_input_files(
        {"name": "work.csv", "mimeType": "text/csv", "buffer": data}
    )


def test_a_file_in_a_rare_encoding_is_shown_once_that_is_named(cast, page_for):
    page = page_for(cast.manager)
    page.goto(reverse("upload-translations", args=[cast.study.pk, "de"]))
    choose(page, "dog;animal;Bär;Säugetier\n".encode("mac-roman"))
    preview = page.locator("#preview")
    expect(preview).to_contain_text("may be in Western European (Mac Roman)")
    page.get_by_label("Encoding").select_option("mac-roman")
    expect(preview).to_contain_text("Säugetier")


def test_a_manager_mends_a_preview_and_imports(cast, page_for):
    page = page_for(cast.manager)
    page.goto(reverse("upload-pairs", args=[cast.study.pk]))
    choose(page, b"word1,word2,score\nelm,,5\nash,tree,high\n")
    expect(page.get_by_role("alert").get_by_role("listitem")).to_have_count(2)
    expect(page.get_by_role("button", name="Import")).to_have_count(0)

    choose(page, "osoba;gradonačelnik;5,75\r\nvoće;šljiva;6\r\n".encode("cp1250"))
    preview = page.locator("#preview")
    expect(preview).to_contain_text("Read as Central European")
    page.get_by_label("Encoding").select_option("cp1252")
    expect(preview).to_contain_text("gradonaèelnik")
    page.get_by_label("Encoding").select_option("cp1250")
    expect(preview).to_contain_text("gradonačelnik")
    page.locator("#role-2").select_option("word1")
    expect(preview).to_contain_text("no column for word2")
    page.locator("#role-1").select_option("word2")
    expect(preview).to_contain_text("2 pairs to add")
    assert Axe().run(page).violations_count == 0
    assert cast.study.pairs.count() == len(PAIRS)

    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Added 2 pairs.")).to_be_visible()
    assert cast.study.pairs.last().words == ("šljiva", "voće")


def test_a_refused_file_says_so_on_a_phone_s_screen(cast, page_for):
    page = page_for(cast.manager, viewport={"width": 375, "height": 600})
    page.goto(reverse("upload-ratings", args=[cast.study.pk, "en"]))
    choose(page, b"pair,rater,score\n1,Ana,9\n")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_long_import_shows_its_step_and_a_refusal_keeps_the_file(cast, page_for, monkeypatch):
    seen = threading.Event()

    def add_slowly(*arguments, by):
        report("Storing the pairs…", 1, 4)
        seen.wait(60)
        raise InputError("The study is busy.")

    page = page_for(cast.manager)
    page.goto(reverse("upload-pairs", args=[cast.study.pk]))
    choose(page, b"elm,tree\nash,tree\n")
    with monkeypatch.context() as patch:
        patch.setattr(pairs, "add_pairs", add_slowly)
        page.get_by_role("button", name="Import").click()
        expect(page.locator(".working")).to_have_text("Storing the pairs… 25%")
        seen.set()
        expect(page.get_by_role("alert")).to_contain_text("The study is busy.")
    expect(page.locator(".working")).to_have_count(0)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Added 2 pairs.")).to_be_visible()


def test_a_translator_downloads_and_uploads_a_sheet(cast, page_for):
    page = page_for(cast.translator)
    page.goto(reverse("translation-sheet", args=[cast.study.pk, "de"]))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the sheet").click()
    sheet = read_table(download.value.path())
    rows = [[*cells[:5], *pair[3:]] for (_, cells), pair in zip(sheet.rows, PAIRS, strict=True)]
    choose(page, table_bytes("xlsx", sheet.header, rows))
    expect(page.locator("#preview")).to_contain_text("Translations to hand in: 6.")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Translations handed in: 6.")).to_be_visible()
