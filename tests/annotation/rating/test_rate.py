import pytest
from django.urls import reverse

from annotation.models import Rating
from annotation.rating.counted import counted_scores
from annotation.rating.history import change_rating, past_ratings
from lexcore.errors import InputError
from tests.cast import client_for
from tests.raters import answer, fresh, hand, item_for, reword, set_up


def scores(edition):
    return sorted(counted_scores(edition, reviewed=True).values())


def history(rater):
    return list(rater.ratings.order_by("pk").values_list("score", "status"))


@pytest.fixture
def rater(cast):
    cast.settle_german()
    return cast.rater


def test_zero_counts_and_not_knowing_does_not(cast, rater):
    first, second, *_ = hand(rater).items
    answer(rater, first, 0)
    answer(rater, second, None)
    assert scores(cast.german) == [0]
    assert len(hand(rater).items) == 4


def test_a_repeated_request_is_stored_once(rater):
    item = hand(rater).items[0]
    for _ in range(3):
        answer(rater, item, 4, key="a", clock=1)
    assert history(rater) == [(4, "current")]


def test_a_retry_does_not_undo_a_correction(rater):
    item = hand(rater).items[0]
    answer(rater, item, 4, key="a", clock=1)
    answer(rater, item, 2, key="b", clock=2)
    answer(rater, item, 4, key="a", clock=1)
    assert history(rater) == [(4, "superseded"), (2, "current")]


def test_an_answer_overtaken_by_its_correction_is_kept_as_history(rater):
    item = hand(rater).items[0]
    answer(rater, item, 2, key="b", clock=2)
    answer(rater, item, 4, key="a", clock=1)
    assert history(rater) == [(2, "current"), (4, "superseded")]


def test_a_correction_with_no_clock_beats_one_from_a_clock_that_runs_ahead(cast, rater):
    item = hand(rater).items[0]
    answer(rater, item, 2, clock=2**50)
    answer(rater, item, 5)
    assert scores(cast.german) == [5]


def test_a_rating_of_old_words_is_credited_but_not_counted(cast, rater):
    item = item_for(rater, "Hund")
    reword(cast, cast.pairs()[0])
    answer(rater, item, 6, seconds=2.5)
    assert history(rater) == [(6, "late")]
    assert rater.ratings.get().seconds == 2.5
    assert [(past.word1, past.changeable) for past in past_ratings(rater)] == [("Hund", False)]
    answer(rater, item_for(rater, "neu"), 1)
    assert scores(cast.german) == [1]


def test_a_break_is_not_working_time(rater):
    assert answer(rater, hand(rater).items[0], 1, seconds=4000).seconds == 120


@pytest.mark.parametrize("score", [-1, 7, 2.5, "many", [3], 10**30, True])
def test_a_score_off_the_scale_is_refused(cast, rater, score):
    body = {"item": hand(rater).items[0]["item"], "score": score}
    url = reverse("api-answers", args=[cast.study.pk, "de"])
    assert client_for(rater).post(url, body, "application/json").status_code == 400
    assert not Rating.objects.exists()


def test_nobody_answers_for_another_rater(cast, rater):
    body = {"item": hand(rater).items[0]["item"], "score": 3}
    url = reverse("api-answers", args=[cast.study.pk, "de"])
    assert client_for(cast.rater2).post(url, body, "application/json").status_code == 409
    assert not Rating.objects.exists()


def test_an_imported_rating_can_be_changed_and_is_not_dealt_again(cast, rater):
    cast.store_scores(rater, [3])
    assert len(hand(rater).items) == 5
    change_rating(past_ratings(rater, "hund").get(), 5, by=fresh(rater))
    assert history(rater) == [(3, "superseded"), (5, "current")]


def test_a_retired_rating_cannot_be_changed(cast, rater):
    old = answer(rater, item_for(rater, "Hund"), 3)
    reword(cast, cast.pairs()[0])
    with pytest.raises(InputError, match="no longer"):
        change_rating(old, 5, by=fresh(rater))


def test_the_list_of_past_ratings_changes_only_ones_own(cast, rater):
    mine = answer(rater, hand(rater).items[0], 3)
    url, change = reverse("past-ratings", args=[cast.study.pk, "de"]), {"change": f"{mine.pk}:0"}
    assert client_for(cast.rater2).post(url, change).status_code == 404
    assert client_for(rater).post(url, change).status_code == 302
    assert scores(cast.german) == [0]


def test_a_change_that_comes_too_late_says_so(cast, rater):
    unknown = answer(rater, item_for(rater, "Hund"), None)
    answer(cast.rater2, item_for(cast.rater2, "Hund"), 6)
    set_up(cast.german, quota=1)
    url = reverse("past-ratings", args=[cast.study.pk, "de"])
    page = client_for(rater).post(url, {"change": f"{unknown.pk}:0"}, follow=True)
    assert "too late to count" in page.text
    assert scores(cast.german) == [6]
