from dataclasses import replace

import numpy as np
import pytest

from lexcore.errors import InputError
from lexcore.grader.training import train_grader
from lexcore.metrics.ranks import spearman
from lexcore.models import load_model, train_model
from lexcore.progress import silent
from lexcore.words import Pair


def train(inputs, seed=0):
    return train_grader(inputs, "auto", seed, silent).model


def rho(model, rows):
    return spearman([row.score for row in rows], model.score([row.pair for row in rows]))


def of_language(rows, language):
    return [row for row in rows if row.pair.lang1 == language]


@pytest.fixture(scope="module")
def grader(world):
    return train(world.inputs)


@pytest.mark.parametrize("language", ["en", "eu"])
def test_it_learns_the_scores_of_unseen_pairs(world, grader, language):
    rows = of_language(world.tested, language)
    errors = grader.score([row.pair for row in rows]) - [row.score for row in rows]
    assert np.abs(errors).mean() < 0.4


def test_it_scores_across_languages(world, grader):
    crossed = [
        row._replace(pair=row.pair._replace(word2=world.in_basque[row.pair.word2], lang2="eu"))
        for row in of_language(world.tested, "en")
    ]
    assert rho(grader, crossed) > 0.8


def test_english_ratings_serve_a_language_that_has_only_a_dictionary(world):
    english = replace(world.inputs, ratings=of_language(world.inputs.ratings, "en"))
    tested = of_language(world.tested, "eu")
    assert rho(train(english), tested) > 0.8
    assert rho(train(replace(english, dictionaries=[])), tested) < 0.5


def test_it_gives_no_score_to_a_pair_that_it_learnt(world, grader):
    english, basque = (row.pair for row in world.inputs.ratings[:2])
    respelled = english._replace(word1=english.word1.upper(), pos="")
    crossed = english._replace(word2=basque.word2, lang2="eu")
    assert np.isnan(grader.score([english, basque, respelled, crossed])).all()


def test_ratings_that_name_no_source_pair_count_as_aligned_by_row(world):
    rows = [row._replace(source="") for row in world.inputs.ratings]
    crossed = rows[0].pair._replace(word2=rows[1].pair.word2, lang2="eu")
    grader = train(replace(world.inputs, ratings=rows))
    assert grader.trained_on([crossed, world.tested[0].pair]) == [True, False]


def test_a_pairs_score_does_not_depend_on_its_company(world, grader):
    pairs = [row.pair for row in world.tested]
    assert grader.score(pairs[5:6]) == pytest.approx(grader.score(pairs)[5:6])
    assert grader.score([]).shape == (0,)


def test_an_unknown_language_gets_no_score(grader):
    assert np.isnan(grader.score([Pair("chêne", "fr", "arbre", "fr")])).all()


def test_a_word_that_no_file_holds_gets_no_score(world, tmp_path):
    rng = np.random.default_rng(0)
    lines = (f"{word} {' '.join(map(str, rng.normal(size=4)))}\n" for word in world.in_basque)
    (tmp_path / "en.vec").write_text("".join(lines))
    grader = train(replace(world.inputs, vectors={"en": str(tmp_path / "en.vec")}))
    known = world.tested[0].pair
    scores = grader.score([known, world.tested[1].pair, known._replace(word1="quagga")])
    assert np.isnan(scores).tolist() == [False, False, True]


def test_a_stored_grader_scores_the_same_and_holds_no_pickle(world, grader, tmp_path):
    info = train_model("grader", world.inputs, {}, tmp_path / "model")
    pairs = [row.pair for row in [*world.tested, *world.inputs.ratings[:2]]]
    np.testing.assert_array_equal(load_model(tmp_path / "model").score(pairs), grader.score(pairs))
    assert info.figures["Source pairs learnt"] == 120
    assert {path.suffix for path in (tmp_path / "model").iterdir()} <= {
        ".json",
        ".npz",
        ".npy",
        ".txt",
    }
    for path in (tmp_path / "model").glob("*.npz"):
        with np.load(path, allow_pickle=False) as arrays:
            assert all(array.dtype != object for array in arrays.values())


def test_another_seed_gives_another_model(world, grader):
    pairs = [row.pair for row in world.tested]
    assert not np.array_equal(train(world.inputs, seed=1).score(pairs), grader.score(pairs))


def test_too_few_pairs_are_refused(world):
    with pytest.raises(InputError, match="at least 20 rated source pairs, and has 19"):
        train(replace(world.inputs, ratings=world.inputs.ratings[:38]))


def test_equal_scores_are_refused(world):
    flat = [row._replace(score=3) for row in world.inputs.ratings]
    with pytest.raises(InputError, match="Every pair has the score 3"):
        train(replace(world.inputs, ratings=flat))
