import json

import numpy as np
import pytest

from lexcore.commands import run_command
from lexcore.grader.features import describe
from lexcore.grader.knowledge import gather_knowledge
from lexcore.grader.translation import Word, translate_pair, translate_words
from lexcore.models import Dictionary, Inputs
from lexcore.progress import silent
from lexcore.words import Pair
from tests.needs import public_data


@pytest.fixture(scope="module")
def knowledge():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
        inputs = Inputs(
            vectors={"en": "spelling", "de": "spelling"},
            wordnet=True,
            dictionaries=[Dictionary("de", "omw-de"), Dictionary("de", "muse-de")],
        )
        yield gather_knowledge(inputs, silent)[0]


@pytest.mark.parametrize(
    ("german", "english"),
    [
        (("schloss", "gebäude"), ("castle", "building")),
        (("schloss", "gerät"), ("lock", "device")),
        (("xylophon", "instrument"), ("xylophone", "instrument")),
    ],
)
def test_each_word_is_translated_to_fit_the_other(knowledge, german, english):
    words = tuple(Word("de", text, "n") for text in german)
    candidates = translate_words(knowledge, words)
    vectors = {text: np.zeros(1) for found in candidates.values() for text in found}
    assert translate_pair(knowledge, words, candidates, vectors)[:2] == english


@pytest.mark.parametrize(
    "pair", [Pair("whisper", "en", "speak", "en", "V"), Pair("Hund", "de", "animal", "en", "N")]
)
def test_a_missing_part_of_speech_is_inferred(knowledge, pair):
    other = "N" if pair.pos == "V" else "V"
    pairs = [pair, pair._replace(pos=""), pair._replace(pos=other)]
    given, inferred, wrong = describe(knowledge, (), pairs, silent).facts.tolist()
    assert inferred == given != wrong


@pytest.mark.usefixtures("knowledge")
def test_reproduce_scores_the_test_parts_alone(tmp_path, capsys):
    options = ["--vectors", "en=spelling", "de=spelling", "--models", "grader-en", "--json"]
    assert not run_command("reproduce", ["graded", *options, "--predictions", str(tmp_path)])
    rows = {(row["dataset"], row["split"]): row for row in json.loads(capsys.readouterr().out)}
    assert {split for _, split in rows} == {"random", "lexical", "new-words"}
    assert {dataset for dataset, _ in rows} == {"en", "de", "en-de"}
    assert all(row["coverage"] == 1 and row["value"] > 0.6 for row in rows.values())
    sizes = {path.stem: len(path.read_text().splitlines()) - 1 for path in tmp_path.glob("*/*")}
    assert (sizes["en.random"], sizes["en.lexical"], sizes["en.new-words"]) == (655, 269, 269)
    assert sizes["de.random"] < 655
    assert sizes["de.new-words"] < sizes["de.lexical"]
