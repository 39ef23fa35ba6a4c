import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from lexcore.entailment.explore import open_space
from lexcore.words import Pair
from tests.word2vec import read_word2vec


def predict(command, text, options=""):
    Path("pairs.tsv").write_text(text)
    summary = command(f"predict model pairs.tsv --out scores.tsv {options}")
    header, *rows = (line.split("\t") for line in Path("scores.tsv").read_text().splitlines())
    assert header == ["word1", "lang1", "word2", "lang2", "score"]
    return summary, rows


def test_the_score_is_one_minus_equation_5_and_empty_for_an_unknown_word(train, command):
    train("clear")
    summary, rows = predict(command, "GEcar1 gecar0\tgecar\nzebra\tgecar\n", "--lang de")
    *parts, y = open_space(Path("model")).vectors([("de", f"gecar{n}") for n in (1, 0, "")])
    x = np.mean(parts, axis=0)
    a, b = np.linalg.norm(x), np.linalg.norm(y)
    assert float(rows[0][4]) == pytest.approx(x @ y / (a * b) - (a - b) / (a + b), abs=1e-5)
    assert rows[0][:4] == ["GEcar1 gecar0", "de", "gecar", "de"]
    assert rows[1] == ["zebra", "de", "gecar", "de", ""]
    assert summary == {"pairs": 2, "scored": 1, "coverage": 0.5}


def test_the_pairs_are_never_overwritten_and_a_folder_must_hold_a_model(train, command):
    train("distributional")
    assert "is one of the input files" in command("predict model entailment --out entailment")
    assert "not the folder of a trained model" in command("predict . entailment --out x.tsv")
    Path("model/vectors.npy").unlink()
    assert "lacks vectors.npy" in command("predict model entailment --out x.tsv")


def test_clear_plus_reaches_words_through_their_spelling(train):
    train("clear-plus")
    words = ["geanimal", "géanimal", "geanimals", "hausgeanimal", "zebra"]
    found = open_space(Path("model")).score([Pair("animal1", "en", word, "de") for word in words])
    assert np.isnan(found[-1])
    assert found[1] == found[3] == found[0]
    assert np.isfinite(found[2])


def test_scoring_and_exploring_import_no_torch(train):
    train("clear-plus")
    script = """
import pathlib, sys
from lexcore.entailment import explore
from lexcore.models import all_kinds
all_kinds()
assert explore.neighbours(explore.open_space(pathlib.Path("model")), "en", "car").specific
assert not {"torch", "transformers", "pyarrow"} & sys.modules.keys()
"""
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", script], check=True, env={"PYTHONPATH": str(root)})


@pytest.mark.parametrize(
    ("options", "key"), [("--out all.vec", "de_gecar"), ("--lang de --out de.bin", "gecar")]
)
def test_the_exported_space_is_in_word2vecs_format(train, command, options, key):
    train("clear")
    summary, name = command(f"vectors model {options}"), options.split()[-1]
    loaded = read_word2vec(Path(name).read_bytes(), binary=name.endswith(".bin"))
    assert len(loaded) == summary["words"] == (80 if "_" in key else 40)
    assert np.array_equal(loaded[key], open_space(Path("model")).vectors([("de", "gecar")])[0])


@pytest.mark.parametrize("name", ["words.txt", "vectors.npy", "weights.npz", "space.json"])
def test_a_model_that_was_copied_in_part_is_refused(train, command, name):
    train("distributional")
    file = Path("model", name)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert "is damaged" in command("predict model entailment --out scores.tsv")
