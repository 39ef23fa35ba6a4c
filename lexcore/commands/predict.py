"""`lexgrade predict`: a trained model's scores for a file of pairs."""

import argparse
import math
from pathlib import Path

from lexcore.commands.arguments import check_output, language_tag
from lexcore.commands.console import Report, text_table
from lexcore.models import find_kind, load_model, read_info
from lexcore.models.predictions import write_predictions
from lexcore.tables import ReadOptions, read_pairs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="DIR", help="a folder made by `train`")
    parser.add_argument("pairs", type=Path, metavar="PAIRS")
    parser.add_argument(
        "--lang",
        type=language_tag,
        help="the words' language where the file names none (default: the model's source language)",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.tsv")


def run(args: argparse.Namespace) -> Report:
    info = read_info(args.model)
    languages = info.languages
    check_output(args.out, args.pairs)
    options = ReadOptions(languages=[] if args.lang else languages)
    pairs = [
        row.pair for row in read_pairs(args.pairs, options, language=args.lang or languages[0])
    ]
    scores = load_model(args.model).score(pairs).tolist()
    write_predictions(args.out, pairs, scores)
    scored = sum(not math.isnan(score) for score in scores)
    data = {
        "pairs": len(pairs),
        "scored": scored,
        "coverage": scored / len(pairs) if pairs else None,
    }
    text = text_table(["Pairs", "Scored", "Coverage"], [list(data.values())])
    if others := {lang for pair in pairs for lang in (pair.lang1, pair.lang2)} - set(languages):
        text += (
            f"\nThe model was trained for {', '.join(languages)}, not {', '.join(sorted(others))}."
        )
    if scored < len(pairs) and find_kind(info.kind).learns_from_ratings:
        text += "\nA pair that the model learnt from gets no score."
    return Report(data, text)
