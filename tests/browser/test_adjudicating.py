import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from annotation.adjudication.discussion import add_comment
from tests.translators import decide, german_url, translate_twice

ANSWERS = [
    ("Hund/Tier", "Hund/Viech"),
    ("Eiche/Holz", "Buche/Baum"),
    ("Schach/Spiel", "Schach/Sport"),
    ("Tomate/Obst", "Tomate/Frucht"),
    ("Rad/Auto", "/"),
    ("Viech/Katze", "Tier/Katze"),
]


@pytest.fixture
def pairs(cast):
    return [
        translate_twice(cast, pair, *two) for pair, two in zip(cast.pairs(), ANSWERS, strict=True)
    ]


def press(page, heading, key):
    expect(page.locator("h1")).to_contain_text(heading)
    page.wait_for_load_state()
    page.keyboard.press(key)


def test_disagreements_are_settled_by_keyboard(cast, pairs, page_for):
    page = page_for(cast.adjudicator)
    page.goto(german_url(cast, "adjudicate"))
    press(page, "dog", "1")
    press(page, "The same disagreement", "a")
    press(page, "oak", "4")
    press(page, "chess", "b")
    press(page, "oak", "3")
    press(page, "chess", "e")
    page.keyboard.type("Denksport 1")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    press(page, "tomato", "s")
    press(page, "wheel", "u")
    press(page, "tomato", "d")
    page.keyboard.type("Obst or Frucht?")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("waiting for a reply")).to_be_visible()
    assert [(pair.state[:3], "/".join(pair.words)) for pair in cast.pairs()] == [
        ("set", "Hund/Tier"),
        ("set", "Eiche/Baum"),
        ("set", "Schach/Denksport"),
        ("adj", "/"),
        ("unt", "/"),
        ("set", "Tier/Katze"),
    ]


def test_a_held_key_decides_one_pair_and_typing_survives_being_offline(cast, pairs, page_for):
    page = page_for(cast.adjudicator)
    page.goto(german_url(cast, "adjudicate-pair", pairs[1].pk))
    page.keyboard.down("1")
    expect(page.locator("h1")).to_contain_text("chess")
    page.wait_for_load_state()
    page.keyboard.down("1")
    page.context.set_offline(True)
    page.keyboard.type("eDenksport\n")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#id_word2")).to_have_value("Denksport")
    assert cast.adjudicator.decisions.count() == 1


def test_a_stray_key_does_not_retire_ratings(cast, pairs, page_for):
    decide(cast.adjudicator, pairs[0], "Hund/Tier")
    cast.store_scores(cast.rater, [6])
    page, asked = page_for(cast.adjudicator), []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.goto(german_url(cast, "adjudicate-pair", pairs[0].pk))
    page.keyboard.type("2uk")
    expect(page.locator("h1")).to_contain_text("The same disagreement")
    assert (len(asked), cast.rater.ratings.get().status) == (2, "current")


def test_the_pages_fit_a_phone_and_have_no_axe_violations(cast, pairs, page_for):
    decide(cast.adjudicator, pairs[0], "Hund/Tier")
    for pair in pairs[1:4]:
        decide(cast.adjudicator, pair, "gleich/gleich")
    add_comment(pairs[4], "Why not?", by=cast.adjudicator)
    cast.store_scores(cast.rater, [6, 1, 3, 4])
    cast.store_scores(cast.rater2, [5, 0, 4, 4])
    visits = {
        cast.translator: [["translate"], ["own-translations"], ["own-translation", pairs[4].pk]],
        cast.adjudicator: [
            ["adjudicate"],
            ["adjudication-list"],
            ["adjudicate-similar", pairs[0].pk],
        ],
        cast.manager: [
            *(["agreement"], ["raters"], ["rater", cast.rater.pk], ["translations"]),
            ["translation-history", pairs[0].pk],
        ],
    }
    faults = []
    for person, routes in visits.items():
        page = page_for(person, viewport={"width": 360, "height": 700})
        for route in routes:
            query = "?show=suspect" if route == ["translations"] else ""
            assert page.goto(german_url(cast, *route) + query, wait_until="networkidle").ok
            faults += [(route, found["id"]) for found in Axe().run(page).response["violations"]]
            if page.evaluate("document.documentElement.scrollWidth") > 360:
                faults.append((route, "too wide"))
    assert faults == []
