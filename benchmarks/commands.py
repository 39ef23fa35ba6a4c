"""The commands that work on files, at the usual size and ten times that, each a fresh process.

The baseline is Python starting and importing NumPy.

    python -m benchmarks.commands
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import USUAL_PAIRS, Stopwatch, compare_sizes, size_options
from benchmarks.morphemes import write_corpus
from benchmarks.vectors import scratch_cache, write_vectors
from lexcore.catalogue import fetch
from lexcore.tables import table_bytes

BASELINE = "Importing NumPy"
ALIGN = "--source en=en --target fr=fr --dictionary muse.txt"
COMMANDS = {
    "agreement, 13 raters": "agreement ratings.tsv",
    "derive": "derive en=en.tsv de=de.tsv --out derived.tsv",
    "evaluate": "evaluate en.tsv de.tsv --lang en",
    "train clear": "train clear --vectors en=words.vec --vectors de=words.vec --out model "
    "--entailment constraints.txt --dictionary de=constraints.txt",
    "predict": "predict model en.tsv --out predicted.tsv",
    "align morphemes": f"align morphemes {ALIGN} --out morphemes.tsv",
}


def write_inputs(folder: Path, times: float) -> None:
    """For each pair there are 4 words with vectors, 20 constraints and 400 words of text."""
    size, random = round(USUAL_PAIRS * times), np.random.default_rng(1)
    vocabulary, truth = 4 * size, random.uniform(0, 6, size)
    pairs = [
        (f"w{n}", f"w{other}") for n, other in enumerate(random.integers(vocabulary, size=size))
    ]
    ratings = np.clip(truth + random.normal(size=(13, size)), 0, 6).round().astype(int)
    given = [
        (*pair, f"rater{rater}", score)
        for rater, scores in enumerate(ratings.tolist())
        for pair, score in zip(pairs, scores, strict=True)
    ]
    header = ["word1", "word2", "rater", "score"]
    (folder / "ratings.tsv").write_bytes(table_bytes("tsv", header, given))
    for language, raters in (("en", ratings[:9]), ("de", ratings[9:])):
        rows = [(*pair, mean) for pair, mean in zip(pairs, raters.mean(0).tolist(), strict=True)]
        table = table_bytes("tsv", ["word1", "word2", "score"], rows)
        (folder / f"{language}.tsv").write_bytes(table)
    write_vectors(folder / "words.vec", vocabulary)
    constraints = random.integers(vocabulary, size=(20 * size, 2)).tolist()
    (folder / "constraints.txt").write_text("".join(f"w{x} w{y}\n" for x, y in constraints))
    for language in ("en", "fr"):
        write_corpus(folder, language, max(round(times), 1))
    (folder / "muse.txt").symlink_to(fetch("muse-fr")[0])


def measure(times: float) -> Stopwatch:
    watch = Stopwatch()
    lines = {name: ["-m", "lexgrade", *line.split()] for name, line in COMMANDS.items()}
    with TemporaryDirectory() as name:
        write_inputs(folder := Path(name), times)
        for label, line in {**lines, BASELINE: ["-c", "import numpy"]}.items():
            with watch(label):
                done = subprocess.run(
                    [sys.executable, *line],
                    cwd=folder,
                    env=scratch_cache(folder),
                    capture_output=True,
                )
            assert not done.returncode, done.stderr.decode()
    return watch


def main() -> None:
    args = size_options(__doc__)
    print(compare_sizes(measure(1), measure(args.times), BASELINE, args.clock, args.rows))


if __name__ == "__main__":
    main()
