import numpy as np
import pytest

from lexcore.metrics.scoring import score_graded
from lexcore.metrics.significance import LEVEL, against_leader, holm, paired_p_value


def test_holm_steps_down_and_stays_monotone():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])


def test_only_models_that_differ_are_told_apart_from_the_leader():
    random = np.random.default_rng(1)
    gold = random.normal(size=400)
    good = gold + random.normal(size=400)
    close, poor = good + random.normal(0, 0.02, 400), good + random.normal(0, 2, 400)
    scores = [score_graded(gold, each) for each in (good, good * 2, close, poor, np.ones(400))]
    *p_values, undefined = against_leader([s.value for s in scores], [s.replicates for s in scores])
    assert [p >= LEVEL for p in p_values] == [True, True, True, False]
    assert undefined is None


def test_equally_good_models_differ_about_one_time_in_twenty():
    random = np.random.default_rng(2)
    alarms = 0
    for _ in range(300):
        gold = random.normal(size=100)
        a, b = (score_graded(gold, gold + random.normal(size=100), resamples=200) for _ in "ab")
        alarms += paired_p_value(a.value - b.value, a.replicates - b.replicates) < LEVEL
    assert 5 <= alarms <= 25
