import json
import shutil
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from lexcore.errors import InputError
from lexcore.morphemes.extension import extend_dictionary
from lexcore.morphemes.lexicon import Lexicon
from lexcore.morphemes.storing import store_alignment
from lexcore.words import WordPair


@pytest.fixture(scope="module")
def folder(direction, tmp_path_factory):
    path = tmp_path_factory.mktemp("stored") / "aligner"
    store_alignment(direction, "best", path)
    return path


def test_a_translation_comes_with_its_evidence(folder):
    entry = Lexicon(folder, "en").morphemes["over-"]
    best = entry["translations"][0]

    assert sorted(entry["words"]) == [["overload", 8], ["overproduction", 8], ["overvoltage", 8]]
    assert best["text"] == "sur-"
    assert ["overload", "surcharge"] in best["words"]
    assert ["voltage", "tension"] in best["lexemes"]
    assert "charge" in best["contexts"]


def test_a_word_is_composed_unless_people_rejected_the_link(folder):
    lexicon = Lexicon(folder, "en")

    assert lexicon.compose("Xenograft", {})[0][:3] == (
        ("xeno-", "graft"),
        ("xéno-", "greffe"),
        "xénogreffe",
    )
    assert lexicon.compose("xenograft", {("xeno-", "xéno-"): False}) == []
    assert lexicon.coin("overmass", {}).word == "surmasse"
    assert lexicon.coin("overmass", {("over-", "hyper-"): True}).word == "hypermasse"


def test_a_dictionary_gains_only_words_that_it_lacks_and_the_model_can_use(folder):
    dictionary = [WordPair("mass", "masse"), WordPair("surge", "surtension")]
    known = {"xenograft", "overmass", "overvoltage"}

    added = extend_dictionary(Lexicon(folder, "fr"), dictionary, known, ["surmasse", "inconnu"], {})

    assert added == [("xenograft", "xénogreffe"), ("overmass", "surmasse")]


def test_reading_loads_no_heavy_library(folder):
    code = (
        "import sys, pathlib; from lexcore.morphemes.lexicon import Lexicon;"
        f"Lexicon(pathlib.Path({str(folder)!r}), 'en').compose('overmass', {{}});"
        "print({'scipy', 'simplemma', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_folder_of_other_things_is_not_replaced(direction, tmp_path):
    (tmp_path / "thesis.tex").write_text("months of work")

    with pytest.raises(InputError, match="Name a new folder"):
        store_alignment(direction, "best", tmp_path)
    assert (tmp_path / "thesis.tex").exists()


def test_a_large_dictionary_stays_on_disk_and_serves_any_thread(folder, tmp_path):
    file = shutil.copytree(folder, tmp_path / "large") / "en.words.json"
    stored = json.loads(file.read_bytes())
    stored["dictionary"] |= {f"word{n}": f'mot{n}\t"é"' for n in range(20_000)}
    file.write_text(json.dumps(stored))
    tracemalloc.start()
    lexicon = Lexicon(file.parent, "en")
    assert dict(lexicon.splits.items()) == stored["words"]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()

    assert held < file.stat().st_size / 4
    with ThreadPoolExecutor(4) as threads:
        found = threads.map(lexicon.listed, (f"word{n}" for n in range(200)))
        assert list(found) == [[f"mot{n}", '"é"'] for n in range(200)]
