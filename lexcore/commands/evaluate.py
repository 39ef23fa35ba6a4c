import argparse
from pathlib import Path

import numpy as np

from lexcore.commands.console import Report, text_table
from lexcore.metrics.matching import Predictions
from lexcore.metrics.scoring import score_graded
from lexcore.tables import ReadOptions, read_pairs, read_predictions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", type=Path, help="pairs with people's scores")
    parser.add_argument(
        "predictions", metavar="PREDICTIONS", type=Path, help="pairs with a model's scores"
    )
    parser.add_argument("--lang", default="", help="the gold file's language, if it names none")
    parser.add_argument("--encoding", default="", help="of both files, if it is misread")


def run(args: argparse.Namespace) -> Report:
    options = ReadOptions(encoding=args.encoding)
    gold = read_pairs(args.gold, options, language=args.lang, scored=True)
    languages = {tag for row in gold for tag in (row.pair.lang1, row.pair.lang2)}
    rows = read_predictions(args.predictions, options.in_languages(*languages))
    matched = Predictions(rows, str(args.predictions)).match([row.pair for row in gold])
    score = score_graded(np.array([row.score for row in gold]), matched.predicted)
    interval = score.interval
    figures = [
        ("Pairs", score.pairs),
        ("Coverage", score.coverage),
        ("Spearman's rho", score.value),
        ("95% interval", interval and f"{interval[0]:.4f} to {interval[1]:.4f}"),
        ("Rho on the covered pairs", score.covered_value),
    ]
    data = {
        "pairs": score.pairs,
        "coverage": score.coverage,
        "spearman": score.value,
        "interval": interval,
        "spearman_covered": score.covered_value,
        "notes": matched.notes(),
    }
    return Report(data, "\n".join([text_table(["Figure", "Value"], figures), *matched.notes()]))
