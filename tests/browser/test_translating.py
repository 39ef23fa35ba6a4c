import pytest
from playwright.sync_api import expect

from annotation.models import Translation
from tests.cast import client_for
from tests.translators import german_url


@pytest.fixture
def page(cast, page_for):
    page = page_for(cast.translator)
    page.goto(german_url(cast, "translate"))
    expect(page.locator("#source1")).to_have_text("dog")
    return page


def saved(page):
    expect(page.locator("#saved")).to_be_visible()
    rows = Translation.objects.filter(current=True).order_by("pair")
    return ["/".join(row.words) for row in rows]


def test_everything_is_done_by_keyboard(page):
    keys = page.keyboard
    keys.type("Hunt\nTier\n")
    keys.press("PageUp")
    expect(page.locator("#word1")).to_have_value("Hunt")
    keys.press("Backspace")
    keys.type("d\n")
    keys.press("PageDown")
    keys.type("Schach\nDenk Sport\n")
    expect(page.get_by_label("No single word fits")).to_be_focused()
    keys.type(" \n")
    keys.press("Control+Enter")
    keys.type("Rad\nRad\n")
    keys.press("ArrowDown")
    keys.type("\nKatze\n")
    expect(page.locator("#source1")).to_have_text("oak")
    expect(page.locator("#doubts")).to_contain_text("Both words are the same")
    keys.press("Escape")
    keys.type("Eiche\nBaum\n")
    expect(page.locator("#finished")).to_be_visible()
    assert saved(page) == [
        "Hund/Tier",
        "Eiche/Baum",
        "Schach/Denk Sport",
        "/",
        "Rad/Rad",
        "Tier/Katze",
    ]
    assert Translation.objects.get(word1="Rad").checks_dismissed
    assert Translation.objects.count() == Translation.objects.filter(seconds__gt=0).count() == 7


def test_keys_that_an_input_method_takes_do_nothing_else(page):
    browser = page.context.new_cdp_session(page)
    page.keyboard.type("犬\n")
    browser.send(
        "Input.imeSetComposition", {"text": "どうぶつ", "selectionStart": 4, "selectionEnd": 4}
    )
    for key in ("ArrowDown", "PageDown", "Enter"):
        press = {"type": "rawKeyDown", "key": key, "code": key, "windowsVirtualKeyCode": 229}
        browser.send("Input.dispatchKeyEvent", press)
    browser.send("Input.insertText", {"text": "動物"})
    expect(page.locator("#source1")).to_have_text("dog")
    page.keyboard.press("Enter")
    assert saved(page) == ["犬/動物"]


def test_answers_and_a_draft_survive_a_lost_connection_and_a_closed_tab(cast, page):
    context = page.context
    context.set_offline(True)
    page.keyboard.type("Hund\nTier\nEiche\nBaum\nScha")
    expect(page.locator("#offline")).to_be_visible()
    expect(page.locator("#unsent-count")).to_have_text("2")
    page.close()
    assert not Translation.objects.exists()
    context.set_offline(False)
    page = context.new_page()
    page.goto(german_url(cast, "translate"))
    expect(page.locator("#word1")).to_have_value("Scha")
    assert saved(page) == ["Hund/Tier", "Eiche/Baum"]


def test_work_goes_on_after_a_reload_with_no_connection(page):
    page.keyboard.type("Hund\nTier\n")
    assert saved(page) == ["Hund/Tier"]
    expect(page.locator("#answer[data-offline-ready]")).to_be_attached()
    page.context.set_offline(True)
    page.on("dialog", lambda dialog: dialog.accept())
    for source, answer in [("oak", "Eiche\nBaum\n"), ("chess", "Schach\nSport\n")]:
        page.reload()
        expect(page.locator("#source1")).to_have_text(source)
        page.keyboard.type(answer)
    page.context.set_offline(False)
    assert saved(page) == ["Hund/Tier", "Eiche/Baum", "Schach/Sport"]


def test_an_answer_whose_confirmation_is_lost_is_stored_once(page):
    lost = []
    url = "**/own-translations/"
    page.route(url, lambda route: (lost.append(route.fetch().status), route.abort()), times=1)
    page.keyboard.type("Hund\nTier\n")
    assert saved(page) == ["Hund/Tier"]
    assert (lost, Translation.objects.count()) == ([200], 1)


def test_answers_wait_for_their_owner_while_someone_else_is_signed_in(cast, page, settings):
    def sign_in(person):
        name = settings.SESSION_COOKIE_NAME
        value = client_for(person).cookies[name].value
        page.context.add_cookies(
            [{"name": name, "value": value, "url": page.url.split("/studies")[0]}]
        )

    sign_in(cast.translator2)
    page.keyboard.type("Hund\nTier\n")
    expect(page.locator("#signed-out")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    assert saved(page) == []
    sign_in(cast.translator)
    page.reload()
    assert saved(page) == ["Hund/Tier"]
    assert Translation.objects.get().translator == cast.translator


def test_a_correction_stands_though_the_clock_went_back(page):
    page.keyboard.type("Hunt\nTier\n")
    assert saved(page) == ["Hunt/Tier"]
    page.context.set_offline(True)
    page.evaluate("() => { const now = Date.now; Date.now = () => now() - 60000 }")
    page.keyboard.press("PageUp")
    page.locator("#word1").fill("Hund")
    page.keyboard.press("Enter")
    page.context.set_offline(False)
    assert saved(page) == ["Hund/Tier"]


def test_a_refused_answer_comes_back_with_the_reason(page):
    page.locator("#word1").fill("_")
    page.keyboard.type("\nTier\n")
    assert saved(page) == []
    page.keyboard.press("PageDown")
    expect(page.locator("#error")).to_contain_text("Give both words")
    expect(page.locator("#word2")).to_have_value("Tier")
