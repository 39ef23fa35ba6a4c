import random
from fractions import Fraction

import pytest

from lexcore.derivation import derive, rounded
from lexcore.words import Pair


def edition(language, *rows):
    return {
        number: (Pair(word1, language, word2, language, "N"), score)
        for number, (word1, word2, score) in enumerate(rows, 1)
    }


def test_words_cross_both_ways_with_the_mean_score():
    derived = derive(edition("en", ("oak", "tree", 5.0)), edition("de", ("Eiche", "Baum", 5.5)))
    assert derived == [
        (("oak", "en", "Baum", "de", "N"), 5.25, (1,)),
        (("Eiche", "de", "tree", "en", "N"), 5.25, (1,)),
    ]


def test_symmetric_pairs_start_in_the_first_language():
    first, second = edition("en", ("oak", "tree", 5)), edition("de", ("Eiche", "Baum", 5))
    assert [row.pair[:4] for row in derive(first, second, symmetric=True)] == [
        ("oak", "en", "Baum", "de"),
        ("tree", "en", "Eiche", "de"),
    ]


@pytest.mark.parametrize(
    ("one", "other", "limit", "count"),
    [
        (4.4, 3.4, 1, 2),
        (5.75, 4.55, 1.2, 2),
        (4.41, 3.4, 1, 0),
        (Fraction(13, 3), Fraction(10, 3), 1, 2),
    ],
)
def test_the_limit_is_inclusive_and_exact(one, other, limit, count):
    first, second = edition("en", ("a", "b", one)), edition("de", ("c", "d", other))
    assert len(derive(first, second, limit)) == count


def test_equal_pairs_merge_and_know_all_their_sources():
    first = edition("en", ("oak", "tree", 6), ("oak", "plant", 4), ("oak", "wood", 0))
    second = edition("de", ("Eiche", "Baum", 6), ("Eiche", "baum", 5), ("Eiche", "Baum", 6))
    assert derive(first, second)[0] == (("oak", "en", "Baum", "de", "N"), 5.25, (1, 2))


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_the_languages_does_not_matter(seed):
    draw = random.Random(seed)
    first, second = (
        edition(tag, *((*draw.choices("abcd", k=2), draw.randrange(25) / 4) for _ in range(40)))
        for tag in ("en", "de")
    )
    del second[7]
    derived = derive(first, second)
    assert sorted(derived) == sorted(derive(second, first))
    assert len({row.pair for row in derived}) == len(derived)
    close = {number for number in second if abs(first[number][1] - second[number][1]) <= 1}
    assert {number for row in derived for number in row.sources} == close


def test_a_half_rounds_up():
    assert [rounded(score, 2) for score in (5.625, 1.005, Fraction(13, 3))] == [5.63, 1.01, 4.33]
