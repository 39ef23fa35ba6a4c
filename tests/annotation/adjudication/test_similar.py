import re

import pytest

from annotation.adjudication.discussion import add_comment
from annotation.adjudication.similar import propose_for_similar
from tests.cast import client_for
from tests.translators import decide, german_url, new_pairs, translate, translate_twice


def disputed(cast, source, first, second, pos="N"):
    return translate_twice(cast, *new_pairs(cast, source, pos=pos), first, second)


@pytest.fixture
def decided(cast):
    pair = disputed(cast, "car/thing", "Auto/Ding", "Wagen/Ding")
    decide(cast.adjudicator, pair, "PKW/Sache")
    return pair


def proposed(cast, pair):
    return {
        found.pair: "/".join(found.words) for found in propose_for_similar(pair, cast.adjudicator)
    }


def test_only_the_very_same_disagreement_is_proposed(cast, decided):
    same = disputed(cast, "car/thing", "auto/Ding", "Wagen/Ding")
    swapped = disputed(cast, "taxi/Car", "Taxi/Wagen", "Taxi/Auto")
    disputed(cast, "car/toy", "Auto/Spielzeug", "Karre/Spielzeug")
    disputed(cast, "auto/toy", "Auto/Spielzeug", "Wagen/Spielzeug")
    disputed(cast, "car/toy", "Auto/Spielzeug", "Wagen/Spielsache")
    disputed(cast, "car/move", "Auto/bewegen", "Wagen/bewegen", pos="V")
    discussed = disputed(cast, "car/box", "Auto/Kiste", "Wagen/Kiste")
    add_comment(discussed, "A railway car?", by=cast.adjudicator)
    assert proposed(cast, decided) == {same: "PKW/Ding", swapped: "Taxi/PKW"}


def test_untranslatable_carries_over_to_the_same_source_pair_only(cast):
    pair, same = (disputed(cast, "car/thing", "Auto/Ding", "Wagen/Ding") for _ in range(2))
    disputed(cast, "car/toy", "Auto/Spielzeug", "Wagen/Spielzeug")
    assert proposed(cast, pair) == {}
    decide(cast.adjudicator, pair, "/")
    assert proposed(cast, pair) == {same: "/"}


def test_only_the_ticked_pairs_are_settled_and_only_as_previewed(cast, decided):
    first, second = (disputed(cast, f"car/{word}", "Auto/x", "Wagen/x") for word in "ab")
    client, url = client_for(cast.adjudicator), german_url(cast, "adjudicate-similar", decided.pk)
    ticks = list(client.get(url).context["proposals"])
    translate(cast.translator, second, "Auto/y")
    translate(cast.translator2, second, "Wagen/y")
    assert client.post(url, {"apply": ticks}).status_code == 400
    client.post(url, {"apply": ticks[:1], "skip": "on"})
    assert not first.decisions.exists()
    client.post(url, {"apply": ticks[:1]})
    assert (first.decisions.get().word1, second.decisions.exists()) == ("PKW", False)


def test_a_proposal_that_fails_a_check_starts_unticked(cast, decided):
    disputed(cast, "car/vehicle", "Auto/PKW", "Wagen/PKW")
    disputed(cast, "car/toy", "Auto/Spielzeug", "Wagen/Spielzeug")
    page = client_for(cast.adjudicator).get(german_url(cast, "adjudicate-similar", decided.pk))
    ticked = re.findall(r'name="apply" value="([^"]+)" checked', page.text)
    assert [page.context["proposals"][tick].words for tick in ticked] == [("PKW", "Spielzeug")]


def test_the_apis_preview_can_be_posted_as_it_is(cast, decided):
    pair = disputed(cast, "car/vehicle", "Auto/PKW", "Wagen/PKW")
    client = client_for(cast.adjudicator)
    preview = client.get(german_url(cast, "api-adjudication-similar", decided.pk)).json()["results"]
    assert "Both words are the same" in preview[0]["checks"][0]
    url = german_url(cast, "api-adjudication")
    client.post(url, {"decisions": preview}, content_type="application/json")
    assert pair.decisions.get().words == ("PKW", "PKW")
