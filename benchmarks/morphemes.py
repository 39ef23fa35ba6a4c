"""From raw text to all five context models in both directions, at one and ten million words.

The baseline is simplemma doing no more than tokenise and lemmatise the smaller text.

    python -m benchmarks.morphemes
"""

import json
import random
import resource
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import timed
from lexcore.catalogue import fetch
from lexcore.commands.console import text_table
from lexcore.morphemes.public import LANGUAGES, TERM_LISTS, corpus_folder
from lexcore.tables import read_text, read_word_pairs

WORDS_A_LANGUAGE = 500_000
WORDS_A_FILE = 5000


def write_corpus(folder: Path, language: str, copies: int) -> None:
    """Later copies have their own word order and rare words, so that the matrices really grow."""
    paths = (p for name in TERM_LISTS for p in sorted(corpus_folder(name, language).iterdir()))
    words = [word for path in paths for word in read_text(path).split()][:WORDS_A_LANGUAGE]
    counts, generator = Counter(words), random.Random(0)
    (folder / language).mkdir(parents=True)
    for copy in range(copies):
        for start in range(0, len(words), WORDS_A_FILE):
            text = words[start : start + WORDS_A_FILE]
            if copy:
                text = [w + "bcdfghjklm"[copy] if counts[w] == 1 else w for w in text]
                generator.shuffle(text)
            path = folder / language / f"{copy}-{start}.txt"
            path.write_text(" ".join(text), encoding="utf-8")


def lemmatise_only(folder: Path) -> None:
    import simplemma

    for language in LANGUAGES:
        for path in (folder / language).iterdir():
            simplemma.text_lemmatizer(path.read_text(encoding="utf-8"), language)


def align(folder: Path) -> None:
    from lexcore.morphemes.aligner import align_morphemes
    from lexcore.morphemes.loading import Texts, load_direction
    from lexcore.morphemes.settings import CONTEXT_MODELS, Settings

    source, target = (Texts(language, folder / language) for language in LANGUAGES)
    direction = load_direction(source, target, read_word_pairs(fetch("muse-fr")[0]), Settings())
    for way in (direction, direction.reversed()):
        for model in CONTEXT_MODELS:
            align_morphemes(way, model)


def measure(work: Callable[[Path], None], folder: Path) -> dict[str, float]:
    wall, cpu = timed(work, folder)
    return {
        "seconds": wall,
        "cpu_seconds": cpu,
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def main() -> None:
    runs = {
        "simplemma alone, 1M words": (lemmatise_only, 1),
        "five models, 1M words": (align, 1),
        "five models, 10M words": (align, 10),
    }
    # A fresh process each time, so that imports count and the memory peaks are apart.
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as name, pool:
        for copies in (1, 10):
            for language in LANGUAGES:
                pool.submit(write_corpus, Path(name, str(copies)), language, copies).result()
        found = {
            run: pool.submit(measure, work, Path(name, str(copies))).result()
            for run, (work, copies) in runs.items()
        }
    baseline = next(iter(found.values()))["cpu_seconds"]
    rows = [(run, *row.values(), row["cpu_seconds"] / baseline) for run, row in found.items()]
    print(text_table(["", "Seconds", "CPU seconds", "Peak MB", "CPU ÷ baseline"], rows, digits=1))
    print(json.dumps(found))


if __name__ == "__main__":
    main()
