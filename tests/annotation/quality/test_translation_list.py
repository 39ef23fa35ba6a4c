import pytest

from annotation.adjudication.queue import next_pair
from annotation.adjudication.sending_back import accept_pairs, send_back
from annotation.models import Role
from annotation.people.rules import add_member
from annotation.rating.counted import counted_ratings
from lexcore.errors import InputError
from tests.cast import client_for
from tests.raters import reword
from tests.translators import decide, german_url, translate, translate_twice


def listed(cast, **query):
    found = client_for(cast.manager).get(german_url(cast, "api-translations"), query).json()
    return [row["position"] for row in found["results"]]


@pytest.fixture
def rated(cast):
    """The source scores are 5.9, 5.7, 3.4, 4.1, 0.8 and 1.2."""
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 3, 3, 4, 6, 6])
    cast.store_scores(cast.rater2, [6, 3, 4, 4, 5])
    return cast.pairs()


def test_search_finds_either_language_in_any_case_or_a_position(cast, rated):
    reword(cast, rated[1], "Ölbaum", "Baum")
    searches = {"tier": [1, 6], "öl": [2], "DOG tier": [1], "4": [4], "%": [], "9" * 30: []}
    assert {text: listed(cast, q=text) for text in searches} == searches


def test_suspects_have_enough_ratings_and_come_farthest_first(cast, rated):
    assert listed(cast, show="suspect") == [5, 2]
    assert listed(cast, show="suspect", limit=2.7) == [5, 2]
    assert listed(cast, show="suspect", limit=2.71) == [5]
    accept_pairs(cast.german, [rated[4].pk], "suspect", by=cast.manager)
    assert listed(cast, show="suspect") == [2]


def test_a_suspect_that_is_sent_back_waits_for_the_adjudicator(cast, rated):
    url = german_url(cast, "translations") + "?show=suspect"
    client_for(cast.manager).post(url, {"pairs": [rated[4].pk]})
    assert (listed(cast, show="adjudicating"), counted_ratings(cast.german).count()) == ([5], 9)
    page = client_for(cast.adjudicator).get(german_url(cast, "adjudicate"), follow=True)
    assert "far from the source score" in page.text
    decide(cast.adjudicator, rated[4], "Rad/Auto")
    assert counted_ratings(cast.german).count() == 11


def test_translators_cannot_undo_a_sending_back(cast):
    pair = translate_twice(cast, cast.pairs()[0], "Hund/Tier", "Hund/Tier")
    send_back(cast.german, [pair.pk], "Look again.", by=cast.manager)
    translate(cast.translator, pair, "Köter/Tier")
    translate(cast.translator, pair, "Hund/Tier")
    assert next_pair(cast.adjudicator) == pair


def test_only_the_languages_own_settled_pairs_are_sent_back(cast):
    english = cast.pairs(cast.english)[0]
    for edition, pair in [
        (cast.german, english),
        (cast.english, english),
        (cast.german, cast.pairs()[0]),
    ]:
        with pytest.raises(InputError):
            send_back(edition, [pair.pk], "", by=cast.manager)


def test_failed_checks_stay_dismissed_until_the_words_change(cast, rated):
    reword(cast, rated[1], "Hund", "Tier")
    reword(cast, rated[2], "Sport", "Sport")
    assert listed(cast, show="checks") == [1, 2, 3]
    url = german_url(cast, "translations") + "?show=checks"
    client_for(cast.manager).post(
        url, {"page_pairs": f"{rated[0].pk} {rated[2].pk}", "accept": "on"}
    )
    assert listed(cast, show="checks") == [2]
    reword(cast, rated[2], "Spiel", "Spiel")
    assert listed(cast, show="checks") == [2, 3]


def test_accepting_a_reported_pair_closes_its_reports(cast, rated):
    rated[0].reports.create(rater=cast.rater, wording=1, text="Odd")
    assert listed(cast, show="reported") == [1]
    body = {"pairs": [rated[0].pk], "doubt": "reported"}
    client_for(cast.manager).post(german_url(cast, "api-accept-pairs"), body, "application/json")
    assert (listed(cast, show="reported"), next_pair(cast.adjudicator)) == ([], None)


def test_the_history_has_every_step_in_order(cast):
    pair = translate_twice(cast, cast.pairs()[0], "Hund/Tier", "Kötter/Tier")
    translate(cast.translator2, pair, "Köter/Tier")
    decide(cast.adjudicator, pair, "Hund/Tier")
    client = client_for(cast.manager)
    client.post(german_url(cast, "api-send-back"), {"pairs": [pair.pk]}, "application/json")
    entries = client.get(german_url(cast, "api-pair-history", pair.pk)).json()["results"]
    assert [(entry["what"], entry["word1"]) for entry in entries] == [
        ("translated", "Hund"),
        ("translated, changed since", "Kötter"),
        ("translated", "Köter"),
        ("decided", "Hund"),
        ("sent back", None),
    ]


def test_a_manager_who_translates_stays_blind(cast):
    pair = cast.pairs()[0]
    translate(cast.translator, pair, "Köter/Tier")
    urls = [german_url(cast, name) for name in ("translations", "api-translations")]
    urls += [
        german_url(cast, name, pair.pk) for name in ("translation-history", "api-pair-history")
    ]
    client = client_for(cast.manager)
    assert all("Köter" in client.get(url).text for url in urls)
    add_member(cast.study, cast.manager.user, Role.TRANSLATOR, cast.german)
    assert not any("Köter" in client.get(url).text for url in urls)
