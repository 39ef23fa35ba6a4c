import json
from pathlib import Path

import numpy as np
import pytest

from lexcore.errors import InputError
from lexcore.models import load_model
from lexcore.words import Pair

SPELLING = "--vectors en=spelling --vectors de=spelling"


def scores(pairs, first="en", second="en"):
    prefix = {"en": "", "de": "ge"}
    asked = [Pair(prefix[first] + a, first, prefix[second] + b, second) for a, b in pairs]
    return load_model(Path("model")).score(asked)


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [
        ("lear", "en", "en"),
        *(
            (kind, "de", other)
            for kind in ("trans", "clear", "clear-plus")
            for other in ("de", "en")
        ),
    ],
)
def test_entailment_beats_its_reverse_and_unrelated_pairs(train, world, kind, first, second):
    train(kind)
    right = scores(world.items(), first, second)
    turned = scores([(head, word) for word, head in world.items()], first, second)
    other = scores([(w, "car" if h == "tool" else "tool") for w, h in world.items()], first, second)
    assert (right > turned).all()
    assert (right > other).mean() > 0.9


@pytest.mark.parametrize("kind", ["clear", "clear-plus"])
def test_spelling_vectors_need_no_file(train, world, kind):
    train(kind, vectors=SPELLING)
    turned = scores([(head, word) for word, head in world.items()], "de", "de")
    assert (scores(world.items(), "de", "de") > turned).all()
    assert np.isfinite(scores([("never seen", "tool")])).all()


def test_the_papers_dictionary_weight_transfers_nothing(train, world):
    train("clear", "--dictionary-weight 1e-9")
    turned = scores([(head, word) for word, head in world.items()], "de", "de")
    assert np.allclose(scores(world.items(), "de", "de"), turned, atol=1e-5)


@pytest.mark.parametrize("kind", ["distributional", "clear-cos"])
def test_cosine_models_are_symmetric(train, kind):
    train(kind)
    forward, back = scores([("tool1", "tool"), ("tool", "tool1")])
    assert forward == back


@pytest.mark.parametrize("method", ["procrustes", "self-learning"])
def test_xemb_finds_the_rotation_for_a_word_outside_the_dictionary(train, method):
    train("xemb", f"--method {method}")
    assert scores([("loner", "loner")], "de", "en")[0] == pytest.approx(1, abs=1e-3)


def test_an_antonym_pair_is_dropped_from_the_other_lists_and_losses_are_counted(train):
    Path("synonyms").write_text("cold hot\ncar0 car1\nCar0 car1\ncar0 novector\n")
    figures = train("clear")["figures"]
    assert (figures["Synonym pairs"], figures["Pairs dropped for lack of a vector"]) == (1, 1)


@pytest.mark.parametrize("kind", ["clear", "clear-plus", "trans"])
def test_the_overlap_is_reported_and_can_be_kept_out(train, kind):
    rows = ["word1,lang1,word2,lang2", "tool,en,tool1,en", "gecar,de,car,en", "hot,en,car,en"]
    Path("gold.csv").write_text("\n".join(rows))
    seen = train(kind, "--benchmark gold.csv")["figures"]
    unseen = train(kind, "--benchmark gold.csv --exclude-benchmark")["figures"]
    assert (seen["Benchmark pairs"], seen["Benchmark pairs trained on"]) == (3, 2)
    assert (unseen["Benchmark pairs trained on"], unseen["Benchmark pairs kept out"]) == (0, 2)
    for relation in ("Entailment pairs", "Dictionary pairs"):
        assert unseen[relation] == seen[relation] - 1


@pytest.mark.parametrize("kind", ["clear", "clear-plus"])
def test_constraints_in_the_target_language_count(train, kind):
    Path("german").write_text("geloner gehot\n")
    train(kind, "--entailment de=german")
    forward, back = scores([("loner", "hot"), ("hot", "loner")], "de", "de")
    assert forward > back + 0.2


@pytest.mark.parametrize("kind", ["lear", "trans", "clear", "clear-plus"])
def test_one_pair_and_empty_files_are_enough(train, kind):
    for name, text in ("entailment", "car0 car\n"), ("synonyms", ""), ("antonyms", "\n"):
        Path(name).write_text(text)
    train(kind)
    forward, back = scores([("car0", "car"), ("car", "car0")])
    assert forward > back


@pytest.mark.parametrize("kind", ["trans", "clear", "clear-plus"])
@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"entailment": "", "synonyms": "", "antonyms": ""}, "", "there is no constraint"),
        ({"en.vec": "other 1 2 3 4 5 6 7 8 9 10 11 12\n"}, "", "has vectors for both"),
        ({"dictionary": "gecar car\n"}, "", "gives the word in en first"),
        ({"dictionary": ""}, "", "no dictionary pair for de"),
        ({}, "--dictionary en=dictionary", "en is the source"),
        ({}, "--dictionary de=muse-it", "not a dictionary for de"),
        ({}, "--vectors de=en.vec", "de is given twice"),
        ({}, "--synonyms absent.txt", "absent.txt"),
        ({}, "--epochs 0", "Epochs must be at least 1"),
        ({}, "--learning-rate nan", "must be a number"),
    ],
)
def test_bad_input_gives_one_message_and_no_model(train, kind, files, options, message):
    for name, text in files.items():
        Path(name).write_text(text)
    assert message in train(kind, options)
    assert not Path("model").exists()


def test_clear_needs_vectors_of_one_size_for_every_language(train):
    assert "pairs for it, but no vectors" in train("clear", "--dictionary it=dictionary")
    assert "de has 12, it has 128" in train("clear", "--vectors it=spelling")


def test_a_folder_with_other_files_is_never_replaced(train):
    train("distributional")
    Path("model/notes.txt").write_text("mine")
    assert "something other than a model" in train("distributional")
    assert Path("model/notes.txt").read_text() == "mine"


def test_a_model_from_a_newer_version_is_refused(train):
    train("distributional")
    info = Path("model/model.json")
    info.write_text(json.dumps(json.loads(info.read_text()) | {"format": 99}))
    with pytest.raises(InputError, match="newer LexGrade"):
        load_model(Path("model"))


@pytest.mark.parametrize(
    ("kind", "languages", "badges"),
    [
        ("lear", ["en"], ["Own constraints"]),
        ("trans", ["en", "de"], ["Own constraints", "Own dictionary"]),
    ],
)
def test_a_model_names_the_languages_it_knows_and_what_it_used(train, kind, languages, badges):
    info = train(kind)
    assert (info["languages"], info["badges"]) == (languages, badges)
