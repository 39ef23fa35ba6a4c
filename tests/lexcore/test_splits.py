import random
from collections import Counter

import pytest

from lexcore.splits import Split, held_out, lexical_split, random_split
from lexcore.words import Pair, WordPair


def some_pairs(count, seed=0):
    rng = random.Random(seed)
    return [WordPair(f"w{rng.randrange(400)}", f"w{rng.randrange(400)}") for _ in range(count)]


def parts_of_each_word(pairs, parts):
    found = {}
    for pair, part in zip(pairs, parts, strict=True):
        for word in pair if part else ():
            found.setdefault(word, set()).add(part)
    return found.values()


def test_random_split_keeps_the_shares():
    pairs = [WordPair(f"a{i}", f"b{i}") for i in range(200)]
    assert Counter(random_split(pairs)) == {"train": 140, "dev": 10, "test": 50}


def test_shares_hold_when_pairs_come_one_at_a_time():
    placed = []
    for i in range(200):
        pair = WordPair(f"a{i}", f"b{i}")
        placed.append((pair, *random_split([pair], placed)))
    assert Counter(part for _, part in placed) == {"train": 140, "dev": 10, "test": 50}


@pytest.mark.parametrize("split", [random_split, lexical_split])
def test_parts_depend_on_the_seed_and_not_on_the_order(split):
    pairs = some_pairs(300)
    assert split(pairs[::-1])[::-1] == split(pairs)
    assert split(pairs, seed=1) != split(pairs)


@pytest.mark.parametrize("split", [random_split, lexical_split])
def test_a_repeated_pair_goes_where_its_twin_went(split):
    earlier = [(WordPair("ice cream", "food"), "dev")]
    assert split([WordPair("Ice_cream", "food")], earlier) == ["dev"]


def test_lexical_parts_share_no_word_even_after_pairs_are_added():
    first, later = some_pairs(200), some_pairs(200, seed=1)
    parts = lexical_split(first)
    parts += lexical_split(later, zip(first, parts, strict=True))
    assert set(parts) == {"train", "dev", "test", ""}
    assert all(len(found) == 1 for found in parts_of_each_word(first + later, parts))


SPLIT = Split(
    parts={1: "train", 2: "test", 3: "test", 4: "test", 5: "dev", 6: ""},
    wordings={
        "en": {
            1: WordPair("turtle", "animal"),
            2: WordPair("tortoise", "animal"),
            3: WordPair("oak", "tree"),
            4: WordPair("town", "place"),
            5: WordPair("city", "area"),
            6: WordPair("oak", "animal"),
        },
        "it": {
            1: WordPair("tartaruga", "animale"),
            2: WordPair("Tartaruga", "animale"),
            3: WordPair("quercia", "albero"),
            4: WordPair("citta'", "luogo"),
            5: WordPair("citta'", "area"),
        },
    },
)


@pytest.mark.parametrize(
    ("pair", "sources", "counts", "has_new_words"),
    [
        (Pair("oak", "en", "albero", "it"), [3], True, True),
        (Pair("oak", "en", "tree", "en"), [3, 1], False, False),
        (Pair("oak", "en", "tree", "en"), [], False, False),
        (Pair("oak", "en", "animal", "en"), [6], False, False),
        (Pair("city", "en", "area", "en"), [5], False, False),
        (Pair("tortoise", "en", "animal", "en"), [2], True, False),
        (Pair("Tartaruga", "it", "animale", "it"), [2], False, False),
        (Pair("tartaruga", "it", "animal", "en"), [2], False, False),
        (Pair("tortoise", "en", "animale", "it"), [2], True, False),
        (Pair("town", "en", "place", "en"), [4], True, True),
        (Pair("città", "it", "place", "en"), [4], True, False),
    ],
)
def test_which_rows_make_the_test_part(pair, sources, counts, has_new_words):
    assert held_out([pair], [sources], SPLIT) == [counts]
    assert held_out([pair], [sources], SPLIT, new_words_only=True) == [has_new_words]
