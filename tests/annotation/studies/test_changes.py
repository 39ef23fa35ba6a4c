import pytest
from django.urls import reverse

from annotation.rating.counted import counted_scores
from annotation.studies.corrections import correct_pair
from annotation.studies.rules import change_settings
from lexcore.errors import InputError
from tests.cast import client_for


@pytest.fixture
def rated(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [6])
    cast.store_scores(cast.english_rater, [5])
    return cast


def counted(cast):
    return [len(counted_scores(each, reviewed=True)) for each in (cast.english, cast.german)]


def test_a_replaced_pair_is_translated_and_rated_again(rated):
    form = {"word1": "cat", "word2": "animal", "pos": "n", "score": 5}
    client_for(rated.manager).post(reverse("pair", args=[rated.study.pk, 1]), form)
    english = rated.pairs(rated.english)[0]
    assert [decision.word1 for decision in english.decisions.all()] == ["dog", "cat"]
    assert rated.pairs()[0].state == "translating"
    assert counted(rated) == [0, 0]
    assert english.ratings.get().score == 5
    assert (
        "from “dog → animal”, N, 5.9 to “cat → animal”, N, 5.0" in rated.study.events.first().text
    )


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"word1": "doge", "keep_translations": True}, [0, 1]),
        ({"word1": "Dog", "score": 6}, [1, 1]),
    ],
)
def test_small_corrections_keep_the_work_that_still_holds(rated, changes, expected):
    correct_pair(rated.study.pairs.first(), by=rated.manager, **changes)
    assert counted(rated) == expected


def test_the_scale_is_fixed_by_the_first_rating(cast):
    assert change_settings(scale_max=10, by=cast.manager).scale == range(11)
    cast.store_scores(cast.english_rater, [9])
    with pytest.raises(InputError, match="cannot change"):
        change_settings(scale_max=6, by=cast.manager)


def test_new_words_do_not_inherit_the_source_score(cast):
    correct_pair(cast.study.pairs.first(), word1="stone", score=5.9, by=cast.manager)
    assert cast.study.pairs.first().score is None
