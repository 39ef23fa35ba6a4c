from itertools import combinations, permutations

import numpy as np
import pytest
from scipy.stats import spearmanr

from lexcore.agreement import Ratings, measure_agreement, measures, split_half


def from_table(table):
    """From one row a rater, with None or NaN where a rating is missing."""
    scores = np.asarray(table, dtype=float)
    raters, pairs = np.nonzero(~np.isnan(scores))
    return Ratings.of(raters, pairs, scores[raters, pairs])


def simulate(seed, raters=5, pairs=60, missing=0.0, noise=1.2):
    random = np.random.default_rng(seed)
    table = (random.uniform(0, 6, pairs) + random.normal(0, noise, (raters, pairs))).round()
    return np.where(random.random(table.shape) < missing, np.nan, table.clip(0, 6))


def measure(table, **options):
    return measure_agreement(from_table(table), **options)


def rho(first, second):
    both = ~np.isnan(first + second)
    if both.sum() < 3 or np.ptp(first[both]) == 0 or np.ptp(second[both]) == 0:
        return np.nan
    return spearmanr(first[both], second[both]).statistic


def by_definition(table):
    pairwise = np.nanmean([rho(*two) for two in combinations(table, 2)])
    rests = [np.ma.masked_invalid(np.delete(table, r, 0)).mean(0) for r in range(len(table))]
    mean = np.nanmean(
        [rho(own, rest.filled(np.nan)) for own, rest in zip(table, rests, strict=True)]
    )
    units = [unit for column in table.T if len(unit := column[~np.isnan(column)]) > 1]
    values = np.concatenate(units)
    observed = sum((a - b) ** 2 / (len(u) - 1) for u in units for a, b in permutations(u, 2))
    expected = ((values[:, None] - values) ** 2).sum() / (len(values) - 1)
    return pairwise, mean, 1 - observed / expected


@pytest.mark.parametrize("seed", range(16))
def test_the_figures_follow_their_definitions(seed):
    table = simulate(seed, raters=3 + seed % 6, pairs=40, missing=seed % 4 / 5)
    found = measure(table)
    assert [found.pairwise.value, found.mean.value, found.alpha.value] == pytest.approx(
        by_definition(table)
    )


def test_working_in_blocks_changes_nothing(monkeypatch):
    table = simulate(1, raters=9, missing=0.4)
    whole = measure(table)
    monkeypatch.setattr(measures, "_BLOCK_NUMBERS", 4_000)
    blocks = measure(table)
    assert blocks.pairwise.interval == pytest.approx(whole.pairwise.interval)
    assert (blocks.with_rest, blocks.matrix(range(9))) == (whole.with_rest, whole.matrix(range(9)))


def test_raters_keep_their_ids():
    table = simulate(2, raters=3, missing=0.2)
    raters, pairs = np.nonzero(~np.isnan(table))
    ratings = Ratings.of(90 - 10 * raters, pairs + 1000, table[raters, pairs])
    found = measure_agreement(ratings)
    assert found.between(70, 90).rho == pytest.approx(rho(table[0], table[2]))
    assert found.between(70, 90).pairs == (~np.isnan(table[0] + table[2])).sum()
    assert found.between(70, 70).rho is None
    others = ratings.where(ratings.rater_ids[ratings.rater] != 80)
    assert measure_agreement(others).mean.value == pytest.approx(rho(table[0], table[2]))


@pytest.mark.parametrize(
    "table",
    [
        np.empty((0, 0)),
        [[1, 2, 3, 4]],
        [[3, 3, 3, 3], [3, 3, 3, 3]],
        [[0.1] * 4] * 3,
        [[1, 2, None, None], [None, None, 3, 4]],
        [[1], [5]],
    ],
    ids=["nothing", "one rater", "one score", "one fraction", "no overlap", "one pair"],
)
def test_undefined_figures_are_none(table):
    found = measure(table)
    assert found.pairwise == found.mean == found.alpha == (None, None)
    assert split_half(from_table(table)) is None


def test_intervals_are_seeded_and_cover_the_true_value():
    assert (
        measure(simulate(0)).mean == measure(simulate(0)).mean != measure(simulate(0), seed=1).mean
    )
    truth = measure(simulate(0, pairs=30_000), intervals=False)
    samples = [measure(simulate(seed, pairs=100)) for seed in range(1, 61)]
    for name in ("pairwise", "mean", "alpha"):
        bounds = np.array([getattr(sample, name).interval for sample in samples])
        value = getattr(truth, name).value
        assert np.mean((bounds[:, 0] < value) & (value < bounds[:, 1])) > 0.85
        spread = np.std([getattr(sample, name).value for sample in samples])
        assert np.diff(bounds).mean() < 5 * spread


def test_the_interval_of_reliability_covers_that_of_all_pairs():
    table = simulate(5, raters=4, pairs=12_000, noise=1.5)
    whole = split_half(from_table(table)).value
    found = [split_half(from_table(part)) for part in np.split(table, 40, axis=1)]
    low, high = np.array([each.interval for each in found]).T
    assert np.mean((low < whole) & (whole < high)) > 0.85
    assert np.mean(high - low) < 5 * np.std([each.value for each in found])
    assert found[0].ceiling_interval == pytest.approx((low[0] ** 0.5, high[0] ** 0.5))


def test_reliability_predicts_agreement_with_a_second_panel():
    table = simulate(3, raters=22, pairs=3000, noise=2)
    found = split_half(from_table(table[:5]))
    assert found.value == pytest.approx(rho(table[:5].mean(0), table[5:10].mean(0)), abs=0.02)
    needed = found.raters_needed(0.88)
    panels = table[:needed].mean(0), table[needed : 2 * needed].mean(0)
    assert rho(*panels) == pytest.approx(0.88, abs=0.02)
    assert found.ceiling == pytest.approx(found.value**0.5)
