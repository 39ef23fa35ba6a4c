import pytest

from annotation.rating.counted import counted_scores
from annotation.rating.review import close_review, far_ratings, open_review, review_progress
from lexcore.errors import InputError
from tests.raters import answer, hand, item_for, new_rater, rate_hand


@pytest.fixture
def first(cast):
    """The rater's item for “dog”, on which they are exactly 1.5 from the others."""
    cast.store_scores(new_rater(cast.english, "second"), [4, 3])
    cast.store_scores(new_rater(cast.english, "third"), [5, 3])
    item = item_for(cast.english_rater, "dog")
    answer(cast.english_rater, item, 6)
    return item


def test_only_far_scores_with_two_others_are_reviewed(cast, first):
    assert len(far_ratings(cast.english, 1.5)) == 2
    assert far_ratings(cast.english, 1.51) == []


def test_a_review_comes_last_and_both_rounds_are_kept(cast, first):
    rater, key = cast.english_rater, (cast.english_rater.pk, cast.pairs(cast.english)[0].pk)
    open_review(cast.english, 1.5, by=cast.manager)
    assert len(rate_hand(rater)) == 5
    [item] = rate_hand(rater, 5)
    assert (item["word1"], item["first_score"]) == ("dog", 6)
    assert answer(rater, first, 4).status == "late"
    assert counted_scores(cast.english, reviewed=False)[key] == 6
    assert counted_scores(cast.english, reviewed=True)[key] == 5
    assert review_progress(cast.english) == {"waiting": 1, "given": 1, "changed": 1}
    with pytest.raises(InputError, match="No rating"):
        open_review(cast.english, 1.5, by=cast.manager)


def test_closing_takes_back_what_is_waiting(cast, first):
    rate_hand(cast.english_rater)
    open_review(cast.english, 1.5, by=cast.manager)
    assert hand(cast.english_rater).stage == "review"
    close_review(cast.english, by=cast.manager)
    assert hand(cast.english_rater).stage == "done"
