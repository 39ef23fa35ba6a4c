from pathlib import Path

import numpy as np
import pytest

from lexcore.entailment.explore import degrees, figure, neighbours, open_space
from lexcore.words import Pair


@pytest.fixture
def model(train):
    train("clear")
    return open_space(Path("model"))


def test_a_degree_splits_the_score_in_both_directions(model):
    pair = Pair("getool1", "de", "tool", "en")
    forward, back = degrees(model, pair)
    assert forward.score == pytest.approx(model.score([pair])[0])
    assert forward.similarity == back.similarity
    assert forward.generality == -back.generality > 0
    assert degrees(model, pair._replace(word1="zebra")) is None


def test_neighbours_lie_above_and_below_in_every_language(model):
    above = neighbours(model, "en", "tool1", count=9).general
    below = neighbours(model, "en", "Tool", count=3).specific
    assert {("en", "tool"), ("de", "getool")} <= {found[:2] for found in above}
    assert [found.language for found in below] == ["en"] * 3 + ["de"] * 3
    assert all("tool" in found.word for found in below)
    first = below[0]
    assert first.degree == pytest.approx(degrees(model, Pair(first.word, "en", "tool", "en"))[0])
    assert neighbours(model, "en", "zebra") is None


def test_the_figure_keeps_lengths_and_puts_kin_at_near_angles(model):
    words = [("en", "tool1"), ("de", "getool"), ("en", "fruit"), ("en", "zebra")]
    points = figure(model, words)
    assert [point[:2] for point in points] == words[:3]
    lengths = np.linalg.norm(model.vectors(words[:3]), axis=1)
    assert np.allclose([np.hypot(point.x, point.y) for point in points], lengths)
    one, tool, fruit = (np.arctan2(point.x, point.y) for point in points)
    assert abs(one - tool) < abs(one - fruit)
    assert figure(model, words[3:]) == []
