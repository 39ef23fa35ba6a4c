import pytest
from django.urls import reverse

from annotation.models import Edition, Study
from annotation.rating.instructions import (
    DEFAULT_LANGUAGES,
    default_instructions,
    guidelines_for,
    instructions_for,
)
from annotation.rating.reports import report_problem
from tests.cast import client_for
from tests.raters import fresh, hand, item_for

WORDING = {
    "language": "German",
    "low_label": "nein",
    "high_label": "ja",
    "guidelines": "Bis {high}.",
}


def call(cast, method, route, body=None, language="en"):
    url = reverse(route, args=[cast.study.pk, language])
    return getattr(client_for(cast.manager), method)(url, body, content_type="application/json")


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("language", DEFAULT_LANGUAGES)
def test_each_default_is_one_that_a_manager_could_save(language, symmetric):
    edition = Edition(study=Study(symmetric=symmetric), language=f"{language}-CH")
    for pos in ("", "N", "V", "A"):
        wording = default_instructions(edition, pos)
        wording.clean_fields(exclude=["edition"])
        assert wording.language == language
        assert wording.question.count("{X}") == wording.question.count("{Y}") == 1
    assert "{high}" in default_instructions(edition, "").guidelines


def test_a_managers_wording_replaces_the_defaults_until_it_is_restored(cast):
    body = WORDING | {"question": "Ist {X} ein {Y}?"}
    assert call(cast, "put", "api-rating-wording", body, "de").status_code == 200
    assert instructions_for(cast.german, ["N"])["N"].question == "Ist {X} ein {Y}?"
    assert guidelines_for(cast.german) == [("de", "Bis 6.")]
    call(cast, "delete", "api-rating-wording", language="de")
    assert "Inwieweit" in instructions_for(cast.german, ["N"])["N"].question


def test_a_question_needs_both_words(cast):
    reply = call(cast, "put", "api-rating-wording", WORDING | {"question": "Is {X} good?"})
    assert "{X} and {Y}" in reply.json()["detail"]


def test_a_new_limit_applies_to_pairs_already_dealt(cast):
    assert len(hand(cast.english_rater).items) == 6
    assert call(cast, "patch", "api-rating-setup", {"pairs_per_rater": 2}).status_code == 200
    assert len(hand(cast.english_rater).items) == 2


def test_a_quota_too_small_for_a_release_is_refused(cast):
    assert (
        "would be empty" in call(cast, "patch", "api-rating-setup", {"quota": 1}).json()["detail"]
    )


def test_a_report_on_a_source_pair_reaches_the_manager_once(cast):
    item = item_for(cast.english_rater, "dog")
    for _ in range(2):
        report_problem(item["item"], "A typo?", by=fresh(cast.english_rater))
    [report] = call(cast, "get", "api-rating-reports").json()["results"]
    assert (report["word1"], report["text"]) == ("dog", "A typo?")
    manager = client_for(cast.manager)
    assert "A typo?" in manager.get(reverse("rating-reports", args=[cast.study.pk, "en"])).text
    manager.post(reverse("close-rating-report", args=[cast.study.pk, "en", report["id"]]))
    assert call(cast, "get", "api-rating-reports").json()["results"] == []
