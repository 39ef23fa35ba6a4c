import json
from pathlib import Path

import numpy as np
import pytest

from lexcore.benchmarks import binary_set
from lexcore.commands import run_command
from lexcore.entailment.lexicon import Lexicon, gather
from lexcore.entailment.plus.senses import add_weighted_wordnet
from lexcore.models import Dictionary, Inputs
from lexcore.progress import silent
from lexcore.wordnet import load_omw, load_wordnet
from tests.needs import public_data


@pytest.fixture(autouse=True)
def _mirror(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


def holds(lexicon, relation, *entries):
    first, second = (np.array([lexicon.numbers[name.replace(":", "\t")]]) for name in entries)
    return lexicon.holds(relation, first, second)[0]


def test_senses_come_in_order_with_their_ancestors_and_other_languages_words():
    wordnet = load_wordnet()
    dog = wordnet.senses("Dog", "N")[0].synset
    assert (len(wordnet.ids), wordnet.ids[dog]) == (117_659, "02084071-n")
    assert wordnet.lemmas[dog] == ["dog", "domestic dog", "canis familiaris"]
    assert wordnet.glosses[dog].startswith("a member of the genus Canis")
    assert wordnet.ancestors(dog)[wordnet.senses("animal", "N")[0].synset] == 2
    assert dog in load_omw("de")["hund"] and dog in load_omw("ru")["собака"]


def test_constraints_hold_at_any_distance_and_in_the_target_language():
    inputs = Inputs({"en": "", "de": ""}, True, dictionaries=[Dictionary("de", "omw-de")])
    lexicon = gather(inputs, silent, target_wordnets=True)
    assert holds(lexicon, "entailment", "en:beagle", "en:animal")
    assert not holds(lexicon, "entailment", "en:animal", "en:beagle")
    assert holds(lexicon, "synonyms", "en:car", "en:automobile")
    assert holds(lexicon, "antonyms", "en:war", "en:peace")
    assert holds(lexicon, "dictionary", "en:dog", "de:hund")
    assert holds(lexicon, "entailment", "de:hund", "de:tier")


def test_clear_plus_attracts_first_senses_and_repels_parts():
    lexicon = Lexicon()
    add_weighted_wordnet(lexicon, np.random.default_rng(0))
    assert holds(lexicon, "entailment", "en:beagle", "en:animal")
    assert holds(lexicon, "antonyms", "en:finger", "en:hand")
    assert not holds(lexicon, "antonyms", "en:beagle", "en:animal")


def reproduce(capsys, line):
    assert run_command("reproduce", [*line.split(), "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert all(
        list(r) == ["model", "dataset", "split", "metric", "value", "coverage"] for r in rows
    )
    return {(row["model"], row["dataset"], row["split"]): row["value"] for row in rows}


def test_reproduce_graded_transfers_entailment_to_german(capsys, tmp_path):
    options = f"--vectors en=spelling de=spelling --epochs 1 --predictions {tmp_path}"
    rho = reproduce(capsys, f"graded --models distributional clear-plus {options}")
    assert {dataset for _, dataset, _ in rho} == {"en", "de", "en-de"}
    assert rho["distributional", "de", "all"] < 0.2 and rho["clear-plus", "de", "all"] > 0.45
    assert len(Path(tmp_path, "clear-plus", "de.all.tsv").read_text().splitlines()) == 2617


def test_reproduce_binary_reports_the_test_part(capsys, tmp_path):
    options = f"--vectors en=spelling ar=spelling --epochs 1 --predictions {tmp_path}"
    accuracy = reproduce(capsys, f"binary --models trans {options}")
    assert list(accuracy) == [("trans", "ar-hypo", "test"), ("trans", "ar-cohyp", "test")]
    assert min(accuracy.values()) > 0.6
    lines = Path(tmp_path, "trans", "ar-hypo.test.tsv").read_text().splitlines()
    assert len(lines) == 1 + len(binary_set("ar-hypo", "test").pairs)
