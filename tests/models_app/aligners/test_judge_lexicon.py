import pytest
from django.urls import reverse

from annotation.adjudication.suggestions import suggestions_for
from tests.aligners import make_aligner
from tests.cast import client_for
from tests.translators import german_url, translate_twice


@pytest.fixture
def api(cast):
    aligner, client = make_aligner(cast.manager), client_for(cast.researcher)

    def call(route, body=None, **query):
        address = reverse(f"api-{route}", args=[cast.study.pk, aligner.pk], query=query)
        return client.post(address, body, "application/json") if body else client.get(address)

    return call


def verdict(translation, name):
    return {"morpheme": "over-", "translation": translation, "verdict": name}


def test_a_search_ignores_accents_and_finds_the_morphemes_of_a_word(api):
    def found(**query):
        return [row["morpheme"] for row in api("morphemes", **query).json()["results"]]

    assert found(q="uber", source="de") == ["über-"]
    assert found(q="xenograft") == ["xeno-"]


def test_a_verdict_holds_in_both_directions_steers_words_and_can_be_undone(api, cast):
    def attested():
        found = api("aligner-word", q="overvoltage").json()["compositions"]
        return [row["word"] for row in found if row["attested"]]

    api("verdicts", verdict("über-", "rejected"))
    (back,) = api("morphemes", source="de", show="rejected").json()["results"]
    assert (back["morpheme"], back["translations"][0]["verdict"]) == ("über-", "rejected")
    assert attested() == []

    api("verdicts", verdict("über-", "open"))
    assert attested() == ["überspannung"]
    assert cast.study.verdicts.count() == 2


def test_accepted_pairs_are_exported_with_those_that_people_added(api):
    for translation in ("über-", "Hyper-"):
        api("verdicts", verdict(translation, "accepted"))

    def exported(table):
        return api("export-aligner", table=table, type="tsv").getvalue().decode()

    assert "with a hyphen" in api("verdicts", verdict("hyper", "accepted")).json()["detail"]
    assert exported("accepted") == "en\tde\nover-\thyper-\nover-\tüber-\n"
    assert "\nover-\thyper-\t\t\taccepted\t\n" in exported("morphemes")
    assert "\ndog\thund\t1\t" in exported("terms")


def test_suggestions_come_from_parts_and_from_contexts(api, cast):
    composed, *_ = suggestions_for(cast.german, "Overvoltage")

    assert composed == ("überspannung", "English–German", "over + voltage → über + spannung")
    assert suggestions_for(cast.german, "dog")[0].word == "hund"
    assert suggestions_for(cast.english, "dog") == []


def test_the_adjudicator_sees_a_suggestion_and_the_translator_does_not(api, cast):
    pair = translate_twice(cast, cast.pairs()[0], "Rüde/Viech", "Köter/Tier")

    deciding = client_for(cast.adjudicator).get(german_url(cast, "adjudicate-pair", pair.pk))
    own = client_for(cast.translator).get(german_url(cast, "own-translation", pair.pk))

    assert [">hund<" in page.text for page in (deciding, own)] == [True, False]
