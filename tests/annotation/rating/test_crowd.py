from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.db import connection, transaction
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from annotation.models import Assignment, EditionPair, Member, Rating
from annotation.people.work import work_done
from annotation.rating.counted import counted_scores
from annotation.rating.queue import count_waiting
from annotation.settling import lock_pairs
from tests.cast import make_cast
from tests.raters import (
    answer,
    fresh,
    hand,
    item_for,
    more_pairs,
    new_rater,
    rate_everything,
    rate_hand,
    reword,
    set_up,
)


@pytest.fixture
def crowd(cast):
    set_up(cast.english, quota=2)
    return [new_rater(cast.english, f"crowd{n}") for n in range(4)]


def per_pair(edition):
    return Counter(pair for _, pair in counted_scores(edition, reviewed=True))


def counted_raters(edition):
    return {rater for rater, _ in counted_scores(edition, reviewed=True)}


def abandon():
    Assignment.objects.update(held_until=timezone.now())


def exclude(rater, excluded=True):
    Member.objects.filter(pk=rater.pk).update(excluded=excluded)


def test_held_pairs_are_kept_from_others_until_they_are_abandoned(crowd):
    assert [len(hand(rater).items) for rater in crowd] == [6, 6, 0, 0]
    assert [count_waiting(fresh(rater)) for rater in crowd] == [6, 6, 0, 0]
    abandon()
    assert [len(hand(rater).items) for rater in reversed(crowd)] == [6, 6, 0, 0]


def test_a_rating_past_the_quota_is_stored_but_not_counted(cast, crowd):
    slow = hand(crowd[0]).items
    abandon()
    rate_hand(crowd[1])
    assert answer(crowd[0], slow[0], 5).status == "current"
    rate_hand(crowd[2])
    assert answer(crowd[0], slow[1], 5).status == "late"
    assert answer(crowd[0], slow[0], 4).status == "current"
    assert list(per_pair(cast.english).values()) == [2] * 6


@pytest.mark.parametrize("quota", [3, None])
def test_a_pair_rated_too_late_is_dealt_again_once_it_has_a_place(cast, crowd, quota):
    slow = hand(crowd[0]).items
    abandon()
    rate_hand(crowd[1])
    rate_hand(crowd[2])
    assert {answer(crowd[0], item, 5).status for item in slow} == {"late"}
    assert hand(crowd[0]).items == []
    set_up(cast.english, quota=quota)
    assert hand(crowd[0]).items == hand(crowd[0]).items
    rate_everything(crowd[0])
    assert list(per_pair(cast.english).values()) == [3] * 6
    assert work_done(crowd)[0].answers == 6


def test_not_knowing_a_word_frees_the_place(crowd):
    item = item_for(crowd[0], "dog")
    rate_hand(crowd[0])
    rate_hand(crowd[1])
    assert hand(crowd[2]).items == []
    answer(crowd[0], item, None)
    assert [item["word1"] for item in hand(crowd[2]).items] == ["dog"]


def test_rewording_returns_a_full_pair_to_the_pool(cast, crowd):
    assert [len(rate_hand(rater)) for rater in crowd] == [6, 6, 0, 0]
    reword(cast, cast.pairs(cast.english)[0])
    assert [item["word1"] for item in hand(crowd[2]).items] == ["neu"]


def test_excluding_frees_places_and_readmitting_never_overfills(cast, crowd):
    first, second, third, _ = crowd
    items = rate_hand(first)
    rate_hand(second)
    assert hand(third).items == []
    exclude(first)
    assert len(rate_hand(third)) == 6
    exclude(first, False)
    answer(first, items[0], 6)
    assert counted_raters(cast.english) == {first.pk, second.pk}
    exclude(first)
    assert counted_raters(cast.english) == {second.pk, third.pk}


def test_imported_ratings_respect_the_quota(cast, crowd):
    for rater in crowd[:3]:
        cast.store_scores(rater, [1, 2, 3])
    assert list(per_pair(cast.english).values()) == [2] * 3
    assert len(hand(crowd[3]).items) == 3


def test_the_count_follows_ratings_holds_exclusions_and_the_quota(cast, crowd):
    first, second, third, fourth = crowd
    rate_hand(first)
    cast.store_scores(second, [1, 2])
    assert count_waiting(fresh(fourth)) == 4
    held = hand(third).items
    assert [count_waiting(fresh(rater)) for rater in (third, fourth)] == [4, 0]
    answer(third, held[0], 3)
    abandon()
    assert count_waiting(fresh(fourth)) == 3
    exclude(first)
    assert count_waiting(fresh(fourth)) == 6
    exclude(first, False)
    assert count_waiting(fresh(fourth)) == 3
    set_up(cast.english, quota=3)
    assert count_waiting(fresh(fourth)) == 6


def test_a_request_that_began_under_a_lower_quota_takes_no_pair_out_of_the_pool(cast, crowd):
    rate_hand(crowd[0])
    rate_hand(crowd[1])
    slow = fresh(crowd[2])
    set_up(cast.english, quota=3)
    count_waiting(slow)
    assert len(hand(crowd[3]).items) == 6


@pytest.mark.skipif(connection.vendor == "sqlite", reason="It has a single lock.")
def test_marks_are_cleared_beside_a_decision_without_a_deadlock(transactional_db, cast, crowd):
    first, second = (pair.pk for pair in cast.pairs(cast.english)[:2])
    for pk in (second, first):  # So that the table has them in the other order.
        EditionPair.objects.filter(pk=pk).update(has_quota=True)

    def count():
        with closing(connection):
            return count_waiting(fresh(crowd[0]))

    with ThreadPoolExecutor(1) as other:
        with transaction.atomic():
            lock_pairs([first])
            waiting = other.submit(count)
            wait([waiting], 0.5)
            lock_pairs([second])
        assert waiting.result() == 6


def test_a_free_pair_is_found_among_many_full_ones_that_lack_their_marks(cast, crowd):
    more_pairs(cast, 294)
    for rater in crowd[:2]:
        cast.store_scores(rater, [3] * 299)
    count_waiting(fresh(crowd[2]))
    cast.english.pairs.update(has_quota=False)
    assert [item["word1"] for item in hand(crowd[2]).items] == ["x293"]


def test_pairs_that_others_filled_meanwhile_do_not_shorten_a_hand(cast, crowd):
    more_pairs(cast, 194)
    rate_hand(crowd[0])
    unrated = cast.english.pairs.filter(ratings=None).order_by("pk")
    Rating.objects.bulk_create(
        Rating(pair=pair, rater=rater, wording=1, score=3)
        for pair in unrated[:95]
        for rater in crowd[1:3]
    )
    assert len(hand(crowd[0]).items) == 50


@pytest.mark.django_db(transaction=True)
def test_raters_at_once_fill_each_pair_exactly():
    cast = make_cast()
    more_pairs(cast, 54)
    set_up(cast.english, quota=3)
    raters = [new_rater(cast.english, f"crowd{n}") for n in range(8)]
    held = {}
    for rater in raters:
        held[rater] = hand(rater).items
        abandon()

    def work(rater):
        try:
            for item in held[rater]:
                answer(rater, item, 3)
            rate_everything(rater)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, raters))
    stored = Counter(Rating.objects.filter(status="current").values_list("pair", flat=True))
    assert list(stored.values()) == [3] * 60
    assert Rating.objects.count() >= 8 * 50


ACTS = ["deal", "rate", "rate", "rate", "unknown", "abandon", "exclude", "readmit", "reword"]


@settings(max_examples=8, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(st.sampled_from(ACTS), st.integers(0, 3), st.integers(0, 50)), min_size=20)
)
def test_no_order_of_events_loses_a_rating_or_overfills_a_pair(cast, crowd, events):
    with transaction.atomic():
        held, sent = [hand(rater).items for rater in crowd], 0
        for step, (act, who, which) in enumerate(events):
            if act == "deal":
                held[who] += hand(crowd[who]).items
            elif act in ("rate", "unknown") and held[who]:
                answer(crowd[who], held[who][which % len(held[who])], 3 if act == "rate" else None)
                sent += 1
            elif act == "abandon":
                abandon()
            elif act in ("exclude", "readmit"):
                exclude(crowd[who], act == "exclude")
            elif act == "reword":
                reword(cast, cast.pairs(cast.english)[which % 6], f"word{step}")
            assert max(per_pair(cast.english).values(), default=0) <= 2
        assert Rating.objects.count() == sent
        abandon()
        for name in ("late1", "late2"):
            rate_everything(new_rater(cast.english, name))
        assert list(per_pair(cast.english).values()) == [2] * 6
        transaction.set_rollback(True)
