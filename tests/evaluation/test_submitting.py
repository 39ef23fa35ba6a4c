from datetime import timedelta

import pytest
from django.utils import timezone

from annotation.releases.rules import release_edition
from annotation.releases.secrecy import hide_test_scores
from annotation.settling import settle
from evaluation.hiding.quota import QuotaError
from evaluation.submissions import reading
from lexcore.words import WordPair
from models_app.training.rules import remove_model, request_training
from tests.cast import client_for


def test_an_outsider_fills_in_the_pairs_and_is_scored_on_every_set(world):
    world.publish()
    blank = world.get("api-pairs-to-predict", "tsv", who="stranger").getvalue().decode()
    header, *lines = blank.splitlines()
    filled = [f"{line}{len(line)}" for line in reversed(lines)]
    response = world.submit("\n".join([header, *filled]).encode(), who="outsider", badges=["OMW"])
    assert response.status_code == 201
    assert {result["score"]["coverage"] for result in response.json()["results"]} == {1}
    [row] = world.board()["standings"]
    assert (row["submitted"], row["badges"], all(row["figures"])) == (True, ["OMW"], True)


def test_the_page_scores_a_file_with_no_language_columns_once_told_the_language(world):
    lines = [f"{r.word1.upper()};{r.word2};{float(r.score):.3f}" for r in world.german.rows()[1:]]
    data = "\r\n".join(lines).replace(".", ",").encode("utf-16")
    assert "line 1: the pair has no language" in world.submit(data, route="submit").text
    response = world.submit(data, route="submit", language="de")
    page = response.client.get(response.url).text
    assert "de v1: Pairs with no prediction, counted as unknown: 1." in page
    english, german, derived = world.board()["standings"][0]["figures"]
    assert (english, derived) == (None, None)
    assert (german["coverage"], german["covered_value"]) == (59 / 60, pytest.approx(1))


def test_a_misread_word_is_refused_and_not_counted_as_unknown(world):
    settle(world.cast.pairs()[0], WordPair("Bär", "Tier"), kind="imported", by=None)
    world.cast.store_scores(world.cast.rater, [6])
    world.cast.store_scores(world.cast.rater2, [5])
    german = release_edition(world.cast.german, by=world.cast.manager).datasets.first()
    text = world.answers(german).decode("utf-8-sig") + "Säge,de,Ding,de,N,1\r\n"
    refusal = world.submit(text.encode("mac_roman")).json()["detail"]
    assert "the text may be in Western European (Mac Roman)" in refusal
    refusal = world.submit(text.replace("Säge", "čaj").encode("cp1250")).json()["detail"]
    line = text.count("\n")
    assert f"line {line}: the study has no word “èaj”. The file was read as Western" in refusal
    assert not world.study.entries.exists()
    results = world.submit(text.encode("cp1252")).json()["results"]
    assert {result["score"]["coverage"] for result in results} == {1}


def test_a_submission_that_learnt_from_scores_gets_only_its_test_pairs(world):
    results = world.submit(world.answers(world.german), split="lexical").json()["results"]
    assert {result["column"]["part"] for result in results} == {"lexical", "new-words"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"word1,word2,lang,score\nHund,Tier,de,high\n", "line 2"),
        (b"word1,word2,lang,score\nHund,Tier,fr,1\n", "no row gives a score"),
        (b"word1,word2,lang,score\nHund,Tier,de,\n", "no row gives a score"),
        (b"word1,word2,lang\nHund,Tier,de\n", "no column for score"),
    ],
)
def test_a_bad_file_names_its_cause_and_leaves_nothing(world, data, cause):
    response = world.submit(data)
    assert (response.status_code, cause in response.text) == (400, True)
    assert not world.study.entries.exists()


def test_a_file_past_the_limit_is_refused(world, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 100)
    assert "more than 100 bytes" in world.submit(world.answers(world.german)).text


def test_the_quota_holds_for_a_day_for_each_person_even_after_withdrawing(world):
    world.publish()
    hide_test_scores("random", 1, by=world.cast.manager)
    data = world.answers(world.german)
    first = world.submit(data, who="outsider")
    assert (
        first.client.delete(world.url("api-entry", first.json()["entry"]["id"])).status_code == 204
    )
    assert world.board()["standings"] == []
    assert world.submit(data, who="outsider").status_code == 429
    assert "used your 1 submission" in world.submit(data, who="outsider", route="submit").text
    assert world.study.entries.count() == 1
    others = [world.submit(data, who=name) for name in ("researcher", "manager", "manager")]
    assert {response.status_code for response in others} == {201}
    world.study.entries.update(created_at=timezone.now() - timedelta(hours=25))
    assert world.submit(data, who="outsider").status_code == 201


def test_submitting_needs_an_account_and_withdrawing_needs_the_submitter_or_a_manager(world):
    world.publish()
    data = world.answers(world.german)
    assert world.submit(data, who="stranger").status_code == 401
    address = world.url("withdraw-entry", world.submit(data, who="outsider").json()["entry"]["id"])
    assert client_for(world.cast.researcher).post(address).status_code == 403
    client_for(world.cast.manager).post(address)
    assert world.board()["standings"] == []


def test_training_shares_the_quota_while_scores_are_hidden(world):
    cast = world.cast

    def train(by=cast.researcher, **options):
        return request_training("distributional", by=by, **options)

    train()
    hide_test_scores("random", 2, by=cast.manager)
    assert world.submit(world.answers(world.german)).status_code == 201
    assert train(cast.manager)
    with pytest.raises(QuotaError, match="quota of models in 24 hours is 2"):
        train(vary="max_words", values=[5000, 6000])
    assert world.study.trained_models.count() == 2
    remove_model(*train(), by=cast.researcher)
    asked = world.url("api-models"), {"kind": "distributional"}, "application/json"
    refused = client_for(cast.researcher).post(*asked)
    assert (refused.status_code, "quota" in refused.text) == (400, True)
    assert world.submit(world.answers(world.german)).status_code == 429
    world.study.training_tries.update(created_at=timezone.now() - timedelta(hours=25))
    assert train()
