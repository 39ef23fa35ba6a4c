import numpy as np

from annotation.releases.rules import release_edition, release_source_scores
from annotation.studies.corrections import correct_pair
from evaluation.scoring.gold import Gold
from evaluation.scoring.yardsticks import copied_scores


def test_the_score_of_other_source_words_is_not_copied(cast):
    release_source_scores(cast.english, by=cast.manager)
    dog, oak = cast.study.pairs.all()[:2]
    correct_pair(dog, word1="stone", score=None, by=cast.manager)
    cast.settle_german()
    for rater in (cast.rater, cast.rater2):
        cast.store_scores(rater, [0, 6, 3])
    dataset = release_edition(cast.german, by=cast.manager).datasets.get(kind="release")
    correct_pair(oak, word1="grass", score=0.5, by=cast.manager)
    np.testing.assert_equal(copied_scores(Gold(dataset)), [np.nan, 5.7, 3.4])
