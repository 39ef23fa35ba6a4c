import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from annotation.models import Member, ProblemReport, Rating, Study
from annotation.rating.history import change_rating
from annotation.studies.pairs import add_language
from tests.browser.rating_page import press, rate_url, shown_word, start_rating, wait_until_saved
from tests.raters import more_pairs, new_rater, probes, reword, set_up

pytestmark = pytest.mark.django_db(transaction=True)


def open_page(page_for, rater, **options):
    return start_rating(page_for(rater, **options), rate_url(rater))


def current():
    return dict(Rating.objects.filter(status="current").values_list("pair__word1", "score"))


def violations(page):
    return [found["id"] for found in Axe().run(page).response["violations"]]


def key_down(page, **event):
    page.evaluate(
        "event => document.body.dispatchEvent(new KeyboardEvent('keydown', event))",
        event | {"bubbles": True},
    )


def test_one_key_rates_on_any_layout_and_undo_corrects(cast, page_for):
    Member.objects.update(completion_code="C0DE")
    page, expected = open_page(page_for, cast.english_rater), {}
    first = press(page, "0")
    assert shown_word(page) != first
    page.keyboard.press("Backspace")
    expect(page.get_by_role("button", name="0", pressed=True)).to_be_visible()
    assert press(page, "1") == first
    expected[first] = 1
    for score, key, code in [(2, "é", "Digit2"), (4, "ArrowLeft", "Numpad4")]:
        expected[shown_word(page)] = score
        key_down(page, key=key, code=code)
    expected[shown_word(page)] = 5
    for _ in range(5):
        page.keyboard.down("5")
    page.keyboard.up("5")
    page.keyboard.press("9")
    expected[press(page, "n")] = None
    assert "C0DE" not in page.content()
    expected[shown_word(page)] = 6
    page.get_by_role("button", name="6").click()
    expect(page.get_by_label("Your completion code")).to_have_value("C0DE")
    assert current() == expected
    assert Rating.objects.count() == 7
    assert all(rating.seconds is not None for rating in Rating.objects.all())
    assert violations(page) == []

    page.get_by_role("link", name="My ratings").click()
    assert violations(page) == []
    page.get_by_role("listitem").last.get_by_role("button", name="3").click()
    expect(page.get_by_text("Saved:")).to_be_visible()
    assert current() == expected | {first: 3}


def test_undo_shows_a_score_that_was_changed_elsewhere(cast, page_for):
    page = open_page(page_for, cast.english_rater, service_workers="block")
    word = press(page, "1")
    wait_until_saved(page)
    change_rating(Rating.objects.get(), 5, by=cast.english_rater)
    page.keyboard.press("Backspace")
    expect(page.get_by_role("button", name="5", pressed=True)).to_be_visible()

    change_rating(Rating.objects.latest("pk"), 2, by=cast.english_rater)
    page.reload()
    page.route("**/my-ratings/*", lambda route: route.abort())
    press(page, "Backspace")
    assert press(page, "5") == word
    wait_until_saved(page)
    assert current() == {word: 5}


def test_the_next_pair_is_there_before_the_key_is_up_and_the_hand_refills(cast, page_for):
    more_pairs(cast, 74)
    set_up(cast.english, quota=1)
    page = open_page(page_for, cast.english_rater)
    changed = page.evaluate("""() => {
        const before = word1.textContent;
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "3", bubbles: true}));
        return word1.textContent !== before;
    }""")
    assert changed
    assert len({press(page, "3") for _ in range(79)}) == 79
    expect(page.get_by_text("You are done")).to_be_visible()
    expect(page.locator("#count")).to_have_text("80 / 80")
    assert Rating.objects.count() == len(current()) == 80


def test_digits_typed_in_a_report_do_not_rate(cast, page_for):
    page = open_page(page_for, cast.english_rater)
    word = press(page, "r")
    page.keyboard.type("2 spellings")
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator("#reported")).to_be_visible()
    wait_until_saved(page)
    report = ProblemReport.objects.get()
    assert (report.pair.word1, report.text, current()) == (word, "2 spellings", {})


def test_consent_practice_and_test_come_first(cast, page_for):
    set_up(cast.english, consent="We keep your ratings.\nYou may stop.")
    probes(cast, "practice", 1)
    probes(cast, "qualification", 2)
    page = page_for(cast.english_rater, color_scheme="dark")
    page.goto(rate_url(cast.english_rater))
    assert violations(page) == []
    page.get_by_label("agree to take part").check()
    page.locator("#start").click()
    shown_word(page)
    with page.expect_response("**/hand/"):
        assert press(page, "1") == "practice0"
    expect(page.locator("#feedback")).to_contain_text(
        "Not quite. Expected: 5–6. Why.", use_inner_text=True
    )
    page.wait_for_function("() => !document.getAnimations().length")
    assert violations(page) == []
    assert press(page, "Enter") == "practice0"
    assert {press(page, "6"), press(page, "5")} == {"qualification0", "qualification1"}
    assert shown_word(page) in {pair.word1 for pair in cast.pairs(cast.english)}
    expect(page.locator("#undo")).to_be_disabled()


def test_a_failed_test_cannot_be_undone(cast, page_for):
    probes(cast, "qualification", 1)
    page = open_page(page_for, cast.english_rater)
    press(page, "0")
    expect(page.get_by_text("Thank you for taking the test")).to_be_visible()
    expect(page.locator("#undo")).to_be_disabled()


def test_a_similarity_study_with_right_to_left_words_fits_a_phone(cast, page_for):
    Study.objects.update(symmetric=True, scale_min=1, scale_max=10)
    arabic = add_language("ar", by=cast.manager)
    reword(cast, cast.pairs(arabic)[0], "كلب", "حيوان <b>أليف</b>")
    rater = new_rater(arabic, "layla")
    page = page_for(rater, viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(rate_url(rater))
    expect(page.locator("#question")).to_contain_text("How similar in meaning")
    expect(page.locator("#word2")).to_have_text("حيوان <b>أليف</b>")
    expect(page.locator("#word2")).to_have_css("direction", "rtl")
    expect(page.get_by_role("button", name="10")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []
    press(page, "0")
    wait_until_saved(page)
    assert current() == {"كلب": 10}
