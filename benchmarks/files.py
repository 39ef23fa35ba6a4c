"""Agreement and reading at a study's size and at a crowd's, in CPU seconds.

The baselines do less: SciPy gives Pairwise-IAA alone and no interval, and the `csv` module splits
a clean file and checks nothing.

    python -m benchmarks.files
"""

import csv
import io
from itertools import combinations

import numpy as np
from scipy.stats import spearmanr

from benchmarks.harness import timed
from lexcore.agreement import Ratings, measure_agreement
from lexcore.commands.console import text_table
from lexcore.tables import Upload, read_ratings, read_word_pairs, table_bytes

SIZES = [(13, 2_616, 13), (300, 100_000, 10)]  # raters, pairs, ratings a pair
WORD_PAIRS, WORDS = 1_000_000, 80_000


def simulate(raters: int, pairs: int, each: int) -> Ratings:
    random = np.random.default_rng(0)
    rater = np.concatenate([random.choice(raters, each, replace=False) for _ in range(pairs)])
    pair = np.arange(pairs).repeat(each)
    score = random.uniform(0, 6, pairs)[pair] + random.normal(0, 1.2, len(pair))
    return Ratings.of(rater, pair, score.round().clip(0, 6))


def scipy_pairwise(ratings: Ratings) -> float:
    table = np.full((len(ratings.rater_ids), len(ratings.pair_ids)), -1, np.int8)
    table[ratings.rater, ratings.pair] = ratings.score
    rated = table >= 0
    shared = ((a, b, rated[a] & rated[b]) for a, b in combinations(range(len(table)), 2))
    return np.mean([spearmanr(table[a][both], table[b][both])[0] for a, b, both in shared])


def plain_csv(file: Upload) -> list[list[str]]:
    return list(csv.reader(io.StringIO(file.data.decode()), delimiter="\t"))


def main() -> None:
    rows = []
    read_word_pairs(Upload("first", b"loads\tlibraries"))
    for size in SIZES:
        ratings = simulate(*size)
        what = f"{size[0]} raters, {len(ratings.score):,} ratings"
        ours, theirs = timed(measure_agreement, ratings).cpu, timed(scipy_pairwise, ratings).cpu
        rows.append((f"Agreement with intervals: {what}", ours, theirs))
        cells = zip(ratings.pair.tolist(), ratings.rater, ratings.score, strict=True)
        lines = ((f"x{pair}", f"y{pair}", f"r{rater}", int(score)) for pair, rater, score in cells)
        file = Upload("long", table_bytes("tsv", ("word1", "word2", "rater", "score"), lines))
        rows.append((f"Reading: {what}", timed(read_ratings, file).cpu, timed(plain_csv, file).cpu))
    numbers = np.random.default_rng(0).integers(WORDS, size=(WORD_PAIRS, 2)).tolist()
    file = Upload("list", "".join(f"word{a}\tword{b}\n" for a, b in numbers).encode())
    ours, theirs = timed(read_word_pairs, file).cpu, timed(plain_csv, file).cpu
    rows.append((f"Reading: {WORD_PAIRS:,} word pairs", ours, theirs))
    table = [(*row, row[1] / row[2]) for row in rows]
    print(text_table(["Task", "LexGrade", "Baseline", "Ratio"], table, digits=2))


if __name__ == "__main__":
    main()
