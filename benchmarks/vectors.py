"""Loading a `.vec` file, against NumPy's `loadtxt`. Each load is a fresh process, imports aside.

python -m benchmarks.vectors [--large] [--gensim PYTHON]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lexcore.commands.console import text_table

WORDS, LARGE_WORDS, DIMENSIONS = 200_000, 2_000_000, 300
OURS = (
    "from lexcore.vectors.files import read_vector_file",
    f"read_vector_file(path, {WORDS}).matrix.sum()",
)
NUMPY = (
    "import numpy",
    f"numpy.loadtxt(path, numpy.float32, skiprows=1, usecols=range(1, {DIMENSIONS + 1}))",
)
GENSIM = ("from gensim.models import KeyedVectors", "KeyedVectors.load_word2vec_format(path)")
TIMER = """
import pathlib, resource, sys, time
{}
path, began, cpu = pathlib.Path(sys.argv[1]), time.perf_counter(), time.process_time()
{}
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(time.perf_counter() - began, time.process_time() - cpu, peak / 1000)
"""


def write_vectors(path: Path, words: int) -> None:
    """Words w0, w1 and so on, with four decimals as fastText writes them."""
    rows = np.random.default_rng(0).normal(scale=0.1, size=(997, DIMENSIONS))
    lines = [" ".join(f"{number:.4f}" for number in row) for row in rows]
    with path.open("w") as file:
        file.write(f"{words} {DIMENSIONS}\n")
        file.writelines(f"w{word} {lines[word % len(lines)]}\n" for word in range(words))


def scratch_cache(folder: Path) -> dict[str, str]:
    return os.environ | {"LEXGRADE_CACHE": str(folder / "cache")}


def measure(program: tuple[str, str], path: Path, python: str = sys.executable) -> list[float]:
    command = [python, "-c", TIMER.format(*program), str(path)]
    output = subprocess.check_output(command, env=scratch_cache(path.parent))
    return [float(figure) for figure in output.split()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="also keep a tenth of a 4.5 GB file")
    parser.add_argument("--gensim", metavar="PYTHON", help="one with gensim, as the baseline")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.vec")
        write_vectors(path, WORDS)
        runs = {"gensim": measure(GENSIM, path, args.gensim)} if args.gensim else {}
        runs["NumPy"] = measure(NUMPY, path)
        runs |= {"LexGrade": measure(OURS, path), "LexGrade, again": measure(OURS, path)}
        baseline = next(iter(runs.values()))[0]
        rows = [[name, *run, baseline / run[0]] for name, run in runs.items()]
        if args.large:
            write_vectors(path, LARGE_WORDS)
            rows.append([f"LexGrade, out of {LARGE_WORDS:,}", *measure(OURS, path), ""])
    header = [f"{WORDS:,} words", "Seconds", "CPU seconds", "Peak MB", "Lead over the first"]
    print(text_table(header, rows, digits=2))


if __name__ == "__main__":
    main()
