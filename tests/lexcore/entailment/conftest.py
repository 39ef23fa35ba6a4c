import json

import numpy as np
import pytest

from lexcore.commands import run_command
from lexcore.models import find_kind


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRADE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def world(tmp_path, monkeypatch):
    """A small taxonomy, a dictionary, and two spaces that differ by a rotation, as files here."""
    monkeypatch.chdir(tmp_path)
    generator = np.random.default_rng(0)
    heads = {f"{head}{n}": head for head in ("animal", "tool", "fruit", "car") for n in range(8)}
    words = [*heads, *dict.fromkeys(heads.values()), "thing", "hot", "cold", "loner"]
    english = generator.standard_normal((len(words), 12))
    german = english @ np.linalg.qr(generator.standard_normal((12, 12)))[0]
    files = {
        "en.vec": [(word, *row) for word, row in zip(words, english, strict=True)],
        "de.vec": [(f"ge{word}", *row) for word, row in zip(words, german, strict=True)],
        "entailment": [*heads.items(), *((word, "thing") for word in words[:-4])],
        "synonyms": [("car0", "car1"), ("car0", "novector")],
        "antonyms": [("hot", "cold")],
        "dictionary": [(word, f"ge{word}") for word in words[:-1]],
    }
    for name, rows in files.items():
        (tmp_path / name).write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))
    return heads


@pytest.fixture
def command(capsys):
    """Runs a command line. Gives its JSON, or its message if it fails."""

    def run(line):
        name, *arguments = line.split()
        status = run_command(name, [*arguments, "--json"])
        out, err = capsys.readouterr()
        return err.splitlines()[-1] if status else json.loads(out)

    return run


@pytest.fixture
def train(world, command):
    """Trains a kind on all that it takes of the world, into the folder `model`."""

    def run(kind, options="", vectors="--vectors en=en.vec --vectors de=de.vec"):
        flags = {
            "constraints": "--entailment entailment --synonyms synonyms --antonyms antonyms "
            "--epochs 60",
            "dictionaries": "--dictionary de=dictionary",
        }
        taken = " ".join(text for name, text in flags.items() if find_kind(kind).takes(name))
        return command(f"train {kind} {vectors} {taken} --out model {options}")

    return run
