import numpy as np
import pytest
from scipy import stats

from lexcore.metrics.bootstrap import resample_weights, source_groups
from lexcore.metrics.ranks import average_ranks, spearman
from lexcore.metrics.scoring import best_threshold, score_binary, score_graded

NAN = float("nan")


def tied_sample(size, seed=0):
    random = np.random.default_rng(seed)
    gold = random.integers(0, 7, size).astype(float)
    return gold, np.round(gold + random.normal(0, 2, size))


def test_ranks_and_rho_match_scipy_with_ties():
    gold, predicted = tied_sample(300)
    assert average_ranks(gold).tolist() == stats.rankdata(gold).tolist()
    assert spearman(gold, predicted) == pytest.approx(stats.spearmanr(gold, predicted)[0])


@pytest.mark.parametrize(
    ("gold", "predicted"),
    [([], []), ([1], [2]), ([1, 2, 3], [5, 5, 5]), ([4, 4], [1, 2]), ([1, 2], [NAN, NAN])],
)
def test_an_undefined_rho_is_none(gold, predicted):
    score = score_graded(gold, predicted)
    assert (score.value, score.covered_value, score.interval) == (None, None, None)


def test_an_unknown_pair_gets_the_median_and_is_not_dropped():
    score = score_graded([0, 1, 2, 3, 6], [10, 20, 30, 90, NAN])
    assert score.value == pytest.approx(stats.spearmanr([0, 1, 2, 3, 6], [10, 20, 30, 90, 25])[0])
    assert (score.pairs, score.coverage, score.covered_value) == (5, 0.8, 1)


def test_each_replicate_is_rho_on_the_repeated_items():
    gold, predicted = tied_sample(60)
    groups = np.arange(60) // 2
    weights = np.concatenate(list(resample_weights(groups, 20))).astype(int)
    expected = [stats.spearmanr(gold.repeat(row), predicted.repeat(row))[0] for row in weights]
    assert score_graded(gold, predicted, groups, 20).replicates == pytest.approx(expected)
    assert (weights[:, ::2] == weights[:, 1::2]).all()


def test_copies_of_a_source_pair_do_not_narrow_the_interval():
    gold, predicted = tied_sample(200)
    copied = score_graded(gold.repeat(4), predicted.repeat(4), np.arange(200).repeat(4))
    assert copied.interval == pytest.approx(score_graded(gold, predicted).interval)


def test_the_draws_never_change_because_stored_replicates_depend_on_them():
    assert next(resample_weights(range(5), 2)).tolist() == [[1, 0, 0, 3, 1], [1, 1, 1, 1, 1]]


@pytest.mark.parametrize("count", [1, 2, 33, 4096, 20_000])
def test_the_draws_are_those_of_numpys_frozen_generator(count):
    drawn = np.random.RandomState(0).randint(count, size=(9, count))
    expected = [np.bincount(row, minlength=count) for row in drawn]
    assert np.array_equal(np.concatenate(list(resample_weights(range(count), 9))), expected)


def test_accuracy_uses_the_tuned_threshold_and_halves_unknown_pairs():
    threshold = best_threshold([0, 0, 1, 1, 1], [0.1, 0.2, 0.6, 0.9, NAN])
    assert threshold == pytest.approx(0.4)
    score = score_binary([1, 0, 1, 1], [0.5, 0.3, 0.3, NAN], threshold)
    assert (score.value, score.covered_value, score.coverage) == (2.5 / 4, 2 / 3, 0.75)


def test_a_model_that_knows_no_word_has_no_accuracy():
    assert score_binary([1, 0], [NAN, NAN], best_threshold([1, 0], [NAN, NAN])).value is None


def test_rows_linked_by_any_source_pair_are_drawn_together():
    a, b, c, d, e, f = source_groups([(1,), (3,), (2, 3), (1, 2), (4,), ()])
    assert a == b == c == d
    assert len({a, e, f}) == 3
