"""CLEAR's trainer against a plain torch loop, in constraint pairs a second.

python -m benchmarks.training [--baseline SCRIPT] [--accuracy] [--paper-size]
"""

import argparse
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from benchmarks.plain_loop import train_plainly
from benchmarks.vectors import scratch_cache, write_vectors
from lexcore.benchmarks import graded_set
from lexcore.commands.console import text_table
from lexcore.entailment import trainer
from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.specialisation import train_clear
from lexcore.metrics.ranks import spearman
from lexcore.models import Inputs
from lexcore.progress import silent
from lexcore.vectors.loading import unit
from lexcore.vectors.sources import DEFAULT_ENCODER

WORDS, DIMENSIONS, ROUNDS = 50_000, 300, 3
PAPER_CONSTRAINTS = {"synonyms": 1_023_082, "antonyms": 380_873, "entailment": 1_545_630}
PAPER_WORDS, PAPER_DICTIONARY = 100_000, 100_000


def pairs_per_second(train: Callable[..., None], count: int) -> float:
    """On entailment pairs, the costliest kind. Speed does not depend on the vectors."""
    generator = np.random.default_rng(0)
    vectors = unit(generator.standard_normal((WORDS, DIMENSIONS), np.float32))
    pairs = {"entailment": generator.integers(WORDS, size=(count, 2))}
    began = time.perf_counter()
    train(vectors, pairs, ClearSettings(epochs=1))
    return count / (time.perf_counter() - began)


def compare_speed(baseline: Path | None) -> str:
    runs = {
        "LexGrade": lambda: pairs_per_second(trainer.specialise, 2_000_000),
        "Plain loop": lambda: pairs_per_second(train_plainly, 200_000),
    }
    if baseline:
        runs[baseline.name] = lambda: float(
            subprocess.check_output([sys.executable, baseline]).split()[-1]
        )
    # Taken in turns, so that a busy spell slows them all.
    speeds = np.median([[run() for run in runs.values()] for _ in range(ROUNDS)], axis=0)
    rows = [(name, round(s), speeds[0] / s) for name, s in zip(runs, speeds, strict=True)]
    return text_table(["Trainer", "Pairs a second", "LexGrade's lead"], rows, digits=1)


def compare_accuracy() -> str:
    pairs, gold, _ = graded_set("en")
    inputs = Inputs({"en": DEFAULT_ENCODER}, wordnet=True, benchmark=pairs)

    def rho() -> float | None:
        return spearman(gold, train_clear(inputs, ClearSettings(), silent).model.score(pairs))

    rows = [("LexGrade", rho())]
    with patch.object(trainer, "specialise", lambda *arguments: train_plainly(*arguments[:3])):
        rows.append(("Plain loop", rho()))
    return text_table(["Trainer", "ρ on HyperLex"], rows)


def time_paper_size(folder: Path) -> str:
    """The whole command, from text files to a stored model."""
    generator = np.random.default_rng(0)

    def pair_file(name: str, count: int) -> Path:
        rows = generator.integers(PAPER_WORDS, size=(count, 2)).tolist()
        (folder / name).write_text("".join(f"w{first} w{second}\n" for first, second in rows))
        return folder / name

    command = [sys.executable, "-m", "lexgrade", "train", "clear", f"--out={folder / 'model'}"]
    for language in ("en", "de", "it", "hr"):
        write_vectors(folder / f"{language}.vec", PAPER_WORDS)
        command.append(f"--vectors={language}={folder / language}.vec")
        if language != "en":
            command.append(f"--dictionary={language}={pair_file(language, PAPER_DICTIONARY)}")
    command += [f"--{name}={pair_file(name, count)}" for name, count in PAPER_CONSTRAINTS.items()]
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, env=scratch_cache(folder))
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    row = [time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6]
    return text_table(["Seconds at the paper's size", "CPU seconds", "Peak GB"], [row], digits=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, help="a script that prints its pairs a second")
    parser.add_argument("--accuracy", action="store_true", help="compare ρ instead; needs WordNet")
    parser.add_argument("--paper-size", action="store_true", help="time a whole run instead")
    args = parser.parse_args()
    if args.accuracy:
        print(compare_accuracy())
    elif args.paper_size:
        with TemporaryDirectory() as folder:
            print(time_paper_size(Path(folder)))
    else:
        print(compare_speed(args.baseline))


if __name__ == "__main__":
    main()
