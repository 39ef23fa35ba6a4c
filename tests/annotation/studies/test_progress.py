from datetime import timedelta

from django.utils import timezone

from annotation.models import Rating
from annotation.studies.progress import study_progress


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
