"""The steps of a study as people take them in a browser, on a real server."""

import re

from playwright.sync_api import expect

from tests.browser.rating_page import shown_word, wait_until_saved
from tests.cast import PASSWORD


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def push(page, name):
    page.get_by_role("button", name=name).first.click()


def sign_up(page, link, name, button="Join"):
    page.goto(link)
    page.get_by_label("User name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    push(page, button)
    expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()
    return page


def first_account(page, site):
    link = re.search(r"http\S+/welcome/\S+", site.log.read_text()).group()
    return sign_up(page, link, "owner", "Create account")


def create_study(manager, name, pairs_file, language):
    follow(manager, "New study")
    manager.get_by_label("Name").fill(name)
    push(manager, "Create study")
    follow(manager, "Upload pairs")
    manager.locator("input[type=file]").set_input_files(pairs_file)
    expect(manager.get_by_role("heading", name="Preview")).to_be_visible()
    push(manager, "Import")
    expect(manager.get_by_role("heading", name="Source pairs", exact=True)).to_be_visible()
    follow(manager, "Overview")
    manager.get_by_label("Add a language").fill(language)
    push(manager, "Add language")


def invitation(manager, role, language, places=1):
    follow(manager, "People")
    manager.get_by_label("Role").select_option(role)
    manager.get_by_label("Language").select_option(label=language)
    manager.get_by_label("People who can use the link").fill(str(places))
    push(manager, "Create link")
    expect(manager.get_by_text("The link is ready")).to_be_visible()
    return manager.get_by_label("Invitation link").first.input_value()


def open_work(page):
    follow(page, "LexGrade")
    follow(page, "Continue")


def translate(page, count, words_for):
    """Type each answer. `words_for` gets the pair's position."""
    open_work(page)
    position = ""
    for _ in range(count):
        expect(page.locator("#answer")).to_be_visible()
        expect(page.locator("#position")).not_to_have_text(position)
        position = page.locator("#position").inner_text()
        first, second = words_for(int(position.replace(",", "")))
        page.keyboard.insert_text(first)
        page.keyboard.press("Enter")
        page.keyboard.insert_text(second)
        if " " in first + second:
            page.get_by_label("No single word fits").check()
        page.keyboard.press("Enter")
    expect(page.locator("#finished")).to_be_visible()
    expect(page.locator("#saved")).to_be_visible()


def rate(page, count, score_for):
    """Press one key for each pair. `score_for` gets its two words."""
    open_work(page)
    page.locator("#start").click()
    for _ in range(count):
        score = score_for(shown_word(page), page.locator("#word2").inner_text())
        page.keyboard.press(str(score))
    wait_until_saved(page)


def release(manager, language, button):
    follow(manager, "Overview")
    follow(manager, language)
    push(manager, button)
    expect(manager.get_by_text("Released", exact=False).first).to_be_visible()


def upload_resource(researcher, path, role, language):
    follow(researcher, "Models")
    follow(researcher, "Files")
    researcher.locator("input[type=file]").set_input_files(path)
    researcher.get_by_label("What it holds").select_option(role)
    researcher.get_by_label("Language").fill(language)
    push(researcher, "Upload")
    expect(researcher.locator("#files")).to_contain_text(path.name)
