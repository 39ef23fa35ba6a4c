from datetime import timedelta

from django.utils import timezone

from annotation.models import Qualification, Rating, Role, Translation
from annotation.people.rules import add_member, set_active
from annotation.studies.progress import study_progress
from tests.cast import make_user
from tests.raters import new_rater, rate_everything, reword, set_up


def test_a_language_without_enough_raters_says_so(cast):
    english, _ = study_progress(cast.study)
    assert (english.bottleneck.name, english.bottleneck.people_missing) == ("Rating", 1)
    assert english.expected_finish is None


def test_the_finish_follows_from_the_recent_pace(cast):
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5, 3, None])
    assert study_progress(cast.study)[1].expected_finish is None  # Imported: no pace to go by.
    Rating.objects.update(seconds=3, created_at=timezone.now() - timedelta(days=2))
    german = study_progress(cast.study)[1]
    assert [(stage.done, stage.total) for stage in german.stages] == [(6, 6), (0, 0), (4, 12)]
    assert round(german.bottleneck.days_left) == 4


def test_a_rater_who_failed_the_test_owes_nothing(cast):
    cast.settle_german()
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [6, 5, 3, 4, 0, 1])
    failed = add_member(cast.study, make_user("failed"), Role.RATER, cast.german)
    test = Qualification.objects.create(rater=failed, right=1, asked=5, admitted=False)
    assert study_progress(cast.study)[1].finished
    test.admitted = True
    test.save()
    assert study_progress(cast.study)[1].stages[-1].left == 6


def test_a_crowd_is_finished_when_each_pair_has_its_quota(cast):
    cast.german.quota = 1
    cast.german.save()
    cast.settle_german()
    cast.store_scores(cast.rater, [1, 2, 3])
    cast.store_scores(cast.rater2, [1, 2, 3])
    assert study_progress(cast.study)[1].stages[-1].done == 3
    Rating.objects.filter(rater=cast.rater2).delete()
    cast.store_scores(cast.rater2, [1, 2, 3, 4, 5, 6])
    assert study_progress(cast.study)[1].finished


def test_a_crowd_asks_for_the_raters_that_unknown_words_leave_it_short_of(cast):
    set_up(cast.german, quota=2)
    cast.settle_german()
    cast.store_scores(cast.rater, [1, 2, 3, 4, None, None])
    cast.store_scores(cast.rater2, [1, 2, 3, 4, 5, None])
    assert study_progress(cast.study)[1].bottleneck.people_missing == 2
    new_rater(cast.german, "third")
    assert study_progress(cast.study)[1].bottleneck.people_missing == 1


def test_a_crowd_asks_for_as_many_raters_as_their_limit_takes(cast):
    set_up(cast.german, quota=2, pairs_per_rater=2)
    cast.settle_german()
    cast.store_scores(cast.rater, [1, 2])
    assert study_progress(cast.study)[1].bottleneck.people_missing == 4


def test_the_ratings_of_those_who_left_or_were_imported_count(cast):
    cast.settle_german()
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [6, 5, 3, 4, 0, 1])
        set_active(rater, False, by=cast.manager)
    german = study_progress(cast.study)[1]
    assert (german.stages[-1].done, german.begun, german.finished) == (12, True, True)
    set_active(cast.rater, True, by=cast.manager)
    Rating.objects.filter(rater=cast.rater2, score__gt=3).delete()
    rating = study_progress(cast.study)[1].stages[-1]
    assert (rating.done, rating.total, rating.people_missing) == (9, 12, 1)


def test_a_rater_owes_no_more_than_their_limit(cast):
    set_up(cast.english, pairs_per_rater=4)
    for name in ("second", "third"):
        new_rater(cast.english, name)
    assert study_progress(cast.study)[0].stages[-1].total == 12


def test_what_a_rater_gave_in_vain_or_over_the_limit_is_not_owed_or_made_up_by_others(cast):
    raters = [cast.english_rater, *(new_rater(cast.english, name) for name in "abc")]
    rate_everything(raters[0])
    rate_everything(raters[1])
    set_up(cast.english, pairs_per_rater=3)
    assert study_progress(cast.study)[0].stages[-1].left == 6
    set_up(cast.english, pairs_per_rater=6)
    reword(cast, cast.pairs(cast.english)[0])
    for rater in raters:
        rate_everything(rater)
    assert study_progress(cast.study)[0].finished


def test_a_rater_does_not_owe_the_pairs_that_they_translated(cast):
    cast.settle_german()
    third = add_member(cast.study, cast.translator.user, Role.RATER, cast.german)
    for pair in cast.pairs()[:4]:
        Translation.objects.create(pair=pair, translator=cast.translator)
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [6, 5, 3, 4, 0, 1])
    assert study_progress(cast.study)[1].stages[-1].left == 2
    rate_everything(third)
    assert study_progress(cast.study)[1].finished
