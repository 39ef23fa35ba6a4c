import random
from dataclasses import dataclass

import pytest

from lexcore.models import ConstraintFile, Dictionary, Inputs, RatedPair
from lexcore.words import Pair


@dataclass
class World:
    """Made-up words in groups under a head, in English and in a language with no wordnet."""

    inputs: Inputs
    tested: list[RatedPair]
    in_basque: dict[str, str]


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    rng, folder = random.Random(0), tmp_path_factory.mktemp("world")

    def coin():
        return "".join(rng.choices("abcdefghiklmnoprstu", k=7))

    heads = [coin() for _ in range(10)]
    head_of = {coin(): head for head in heads for _ in range(6)}
    in_basque = {word: coin() for word in [*heads, *head_of]}
    (folder / "kinds.tsv").write_text("".join(f"{a}\t{b}\n" for a, b in head_of.items()))
    (folder / "en-eu.tsv").write_text("".join(f"{a}\t{b}\n" for a, b in in_basque.items()))
    scored = []
    for word, head in head_of.items():
        other = rng.choice([each for each in heads if each != head])
        scored += [(word, head, 5.5), (head, word, 2.5), (word, other, 0.5)]
    rng.shuffle(scored)
    rows = [
        RatedPair(pair, score + rng.uniform(-0.5, 0.5), str(number))
        for number, (first, second, score) in enumerate(scored)
        for pair in (
            Pair(first, "en", second, "en", "N"),
            Pair(in_basque[first], "eu", in_basque[second], "eu", "N"),
        )
    ]
    inputs = Inputs(
        vectors={"en": "spelling", "eu": "spelling"},
        constraints=[ConstraintFile("entailment", "en", folder / "kinds.tsv")],
        dictionaries=[Dictionary("eu", folder / "en-eu.tsv")],
        ratings=rows[:240],
    )
    return World(inputs, rows[240:], in_basque)
