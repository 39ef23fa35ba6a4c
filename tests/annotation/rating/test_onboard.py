import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotation.models import Probe
from annotation.rating.counted import counted_ratings
from annotation.rating.onboarding import begin
from annotation.rating.probes import remove_probe
from annotation.rating.queue import next_hand
from lexcore.errors import InputError
from tests.cast import client_for
from tests.raters import answer, fresh, hand, probes, rate_hand, set_up


def test_no_pairs_come_before_consent_to_the_present_text(cast):
    rater = cast.english_rater
    set_up(cast.english, consent="Old terms.")
    assert next_hand(by=fresh(rater)).stage == "start"
    with pytest.raises(InputError, match="agree"):
        begin(by=fresh(rater))
    begin(by=fresh(rater), consent="Old terms.")
    assert next_hand(by=fresh(rater)).stage == "rating"
    set_up(cast.english, consent="New terms.")
    assert next_hand(by=fresh(rater)).stage == "start"
    with pytest.raises(InputError):
        begin(by=fresh(rater), consent="Old terms.")
    assert rater.consents.get().text == "Old terms."


def test_practice_shows_the_right_scores_and_the_test_does_not(cast):
    probes(cast, "practice", 1)
    probes(cast, "qualification", 5)
    [practice] = rate_hand(cast.english_rater, 0)
    assert (practice["low"], practice["high"], practice["explanation"]) == (5, 6, "Why.")
    test = rate_hand(cast.english_rater, lambda item: 0 if item["word1"][-1] == "0" else 5)
    assert len(test) == 5
    assert not any("low" in item or "explanation" in item for item in test)
    assert hand(cast.english_rater).stage == "rating"
    assert not counted_ratings(cast.english).exists()


def test_a_failed_test_cannot_be_mended_but_a_manager_can_admit(cast):
    rater = cast.english_rater
    probes(cast, "qualification", 2)
    items = rate_hand(rater, None)
    assert hand(rater).stage == "failed"
    assert [answer(rater, item, 6).status for item in items] == ["late", "late"]
    assert hand(rater).stage == "failed"
    client_for(cast.manager).post(reverse("admit-rater", args=[cast.study.pk, "en", rater.pk]))
    assert hand(rater).stage == "rating"


def test_a_removed_pair_leaves_the_test(cast):
    first, _ = probes(cast, "qualification", 2)
    assert len(hand(cast.english_rater).items) == 2
    remove_probe(first, by=cast.manager)
    assert len(hand(cast.english_rater).items) == 1


def upload(cast, text):
    file = SimpleUploadedFile("known.csv", text.encode())
    url = reverse("api-upload-probes", args=[cast.study.pk, "en"])
    return client_for(cast.manager).post(url, {"kind": "check", "file": file})


def test_a_file_of_scored_pairs_becomes_check_pairs(cast):
    assert upload(cast, "word1;word2;score\nrose;flower;5,8\nhot_dog;cat;1\n").status_code == 201
    added = Probe.objects.values_list("word1", "pos", "low", "high")
    assert list(added) == [("rose", "N", 5, 6), ("hot dog", "N", 0, 2)]


def test_a_file_on_another_scale_adds_nothing(cast):
    reply = upload(cast, "word1,word2,score\nrose,flower,5\nlark,bird,9.5\n")
    assert reply.json()["problems"] == ["line 3: scores go from 0 to 6"]
    assert not Probe.objects.exists()
