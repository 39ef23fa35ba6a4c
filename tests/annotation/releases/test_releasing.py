from contextlib import nullcontext
from datetime import timedelta
from fractions import Fraction

import pytest
from django.urls import reverse
from django.utils import timezone

from annotation.models import Role, Translation
from annotation.people.rules import add_member
from annotation.releases import rules
from annotation.releases.rules import release_edition, release_source_scores
from annotation.studies.corrections import correct_pair
from annotation.studies.rules import change_settings
from lexcore.errors import InputError
from tests.cast import client_for


@pytest.fixture
def rated(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5, 0, 4, 0, 3])
    cast.store_scores(cast.rater2, [5, 5, 1, None, 0])
    return cast


def latest(cast, kind):
    return cast.study.datasets.filter(kind=kind).last()


def test_a_release_holds_exact_means_and_lists_what_it_left_out(rated):
    release = release_edition(rated.german, by=rated.manager)
    dataset = latest(rated, "release")
    assert [(row.word1, row.score) for row in dataset.rows()] == [
        ("Hund", Fraction(11, 2)),
        ("Eiche", 5),
        ("Schach", Fraction(1, 2)),
        ("Rad", 0),
    ]
    assert dataset.left_out() == [[4, "too few ratings"], [6, "too few ratings"]]
    assert [(r["pseudonym"], r["ratings"]) for r in release.record["raters"]] == [
        ("de-rater-01", 4),
        ("de-rater-02", 4),
    ]


def test_later_work_leaves_a_release_as_it_was(rated):
    release_edition(rated.german, by=rated.manager)
    first = latest(rated, "release")
    rows = first.rows()
    with pytest.raises(InputError, match="Nothing has changed"):
        release_edition(rated.german, by=rated.manager)
    correct_pair(rated.study.pairs.first(), word1="cat", by=rated.manager)
    assert release_edition(rated.german, by=rated.manager).number == 2
    first.refresh_from_db()
    assert (first.rows(), first.superseded) == (rows, True)
    assert latest(rated, "release").content_hash != first.content_hash


def test_releasing_derives_the_cross_lingual_set(rated):
    manager, study = client_for(rated.manager), rated.study.pk
    manager.post(reverse("release", args=[study, "de"]))
    manager.post(reverse("release", args=[study, "en"]), {"source_scores": ""})
    derived = latest(rated, "derived")
    scores = {(row.word1, row.word2): row.score for row in derived.rows()}
    assert (derived.name, len(scores)) == ("en-de v1.1", 6)
    assert scores["dog", "Tier"] == scores["Hund", "animal"] == Fraction("5.7")
    assert ("chess", "Sport") not in scores


def test_a_language_released_at_the_same_moment_is_derived_as_it_then_is(rated, monkeypatch):
    release_edition(rated.german, by=rated.manager)

    def release_german_meanwhile(stage):
        monkeypatch.undo()
        rated.rater2.ratings.filter(score=5).update(score=6)
        release_edition(rated.german, by=rated.manager)

    monkeypatch.setattr(rules, "report", release_german_meanwhile)
    release_source_scores(rated.english, by=rated.manager)
    derived = latest(rated, "derived")
    assert (derived.name, derived.rows()[0].score) == ("en-de v1.2", Fraction("5.95"))


def test_a_pair_replaced_between_two_releases_is_not_derived(rated):
    release_edition(rated.german, by=rated.manager)
    correct_pair(rated.study.pairs.first(), word1="cat", score=5.8, by=rated.manager)
    release_source_scores(rated.english, by=rated.manager)
    assert {row.sources for row in latest(rated, "derived").rows()} == {(2,), (5,)}


def test_an_edition_without_ratings_cannot_be_released(cast):
    with pytest.raises(InputError, match="No pair in German"):
        release_edition(cast.german, by=cast.manager)


def test_publishing_opens_released_data_and_nothing_else(rated, client):
    release_edition(rated.german, by=rated.manager)
    change_settings(published=True, by=rated.manager)
    study = rated.study.pk
    assert "Eiche" in client.get(reverse("dataset", args=[study, latest(rated, "release").pk])).text
    assert client.get(reverse("pairs", args=[study])).status_code == 302
    assert client_for(rated.outsider).get(reverse("api-members", args=[study])).status_code == 404


def test_a_replaced_pair_with_the_same_translation_can_be_released_again(rated):
    release_edition(rated.german, by=rated.manager)
    correct_pair(rated.study.pairs.first(), word1="hound", score=5.8, by=rated.manager)
    rated.settle_german()
    release_source_scores(rated.english, by=rated.manager)
    release_edition(rated.german, by=rated.manager)
    assert ("hound", "Tier") in {(row.word1, row.word2) for row in latest(rated, "derived").rows()}


@pytest.mark.parametrize(("score", "fits"), [(6.25, True), (8.3, False), (-1.0, False)])
def test_source_scores_from_another_scale_are_not_released(cast, score, fits):
    correct_pair(cast.study.pairs.last(), score=score, by=cast.manager)
    with nullcontext() if fits else pytest.raises(InputError, match=r"pair 6 has .* 0 to 6"):
        release_source_scores(cast.english, by=cast.manager)
    assert cast.study.datasets.exists() == fits


@pytest.mark.parametrize("translated_first", [True, False])
def test_a_release_says_if_people_rated_their_own_pairs(cast, translated_first):
    cast.settle_german()
    translator = add_member(cast.study, cast.rater.user, Role.TRANSLATOR, cast.german)
    when = timezone.now() + timedelta(hours=-1 if translated_first else 1)
    Translation.objects.create(pair=cast.pairs()[0], translator=translator, created_at=when)
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [6, 5])
    protocol = release_edition(cast.german, by=cast.manager).record["protocol"]
    assert protocol["may_rate_own_pairs"] == translated_first
