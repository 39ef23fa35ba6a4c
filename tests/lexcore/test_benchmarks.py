from collections import Counter

import pytest

from lexcore import benchmarks
from lexcore.derivation import derive
from tests.needs import public_data


@pytest.fixture(autouse=True)
def mirror(monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))


@pytest.mark.parametrize(
    ("name", "released", "at_one", "at_one_point_two"),
    [
        ("en-de", 3029, 2728, 3037),
        ("en-it", 3338, 3059, 3351),
        ("en-hr", 3514, 3235, 3526),
        ("de-it", 3424, 3424, 3424),
        ("de-hr", 3522, 3522, 3522),
        ("hr-it", 3671, 3671, 3671),
    ],
)
def test_cross_lingual_sets(name, released, at_one, at_one_point_two):
    published = benchmarks.graded_set(name)
    assert len(published.pairs) == released
    assert all(published.sources)
    first, second = (
        dict(enumerate(zip(*benchmarks.graded_set(tag)[:2], strict=True)))
        for tag in name.split("-")
    )
    assert [len(derive(first, second, limit)) for limit in (1, 1.2)] == [at_one, at_one_point_two]


def test_splits_and_relations():
    sizes = [Counter(benchmarks.published_split(name).parts.values()) for name in benchmarks.SPLITS]
    assert sizes == [
        {"train": 1831, "dev": 130, "test": 655},
        {"train": 1133, "dev": 85, "test": 269},
    ]
    assert Counter(benchmarks.relations().values())["hyp-1"] == 384


@pytest.mark.parametrize("name", benchmarks.BINARY)
def test_binary_sets_are_balanced_and_end_in_english(name):
    pairs, labels = benchmarks.binary_set(name, "test")
    assert 2 * sum(labels) == len(pairs) > 900
    assert {(pair.lang1, pair.lang2) for pair in pairs} == {(name[:2], "en")}


def test_the_english_ratings_give_the_english_scores():
    means = [sum(scores) / len(scores) for scores in benchmarks.english_ratings()]
    assert means == pytest.approx(benchmarks.graded_set("en").scores, abs=0.0051)
