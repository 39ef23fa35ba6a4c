"""`lexgrade vectors`: a trained space as a word2vec file."""

import argparse
from pathlib import Path

from lexcore.commands.arguments import language_tag
from lexcore.commands.console import Report
from lexcore.entailment.explore import open_space
from lexcore.entailment.export import word2vec_chunks
from lexcore.errors import InputError
from lexcore.tables.writing import atomic_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, metavar="DIR", help="a folder made by `train`")
    parser.add_argument("--lang", type=language_tag, help="one language, without the en_ prefixes")
    parser.add_argument("--out", type=Path, required=True, help="binary if it ends in .bin")


def run(args: argparse.Namespace) -> Report:
    model = open_space(args.model)
    if args.lang and args.lang not in model.languages:
        raise InputError(f"The model has {', '.join(model.languages)}, but not {args.lang}.")
    chunks = word2vec_chunks(model.space, binary=args.out.suffix == ".bin", language=args.lang)
    header = next(chunks)
    with atomic_output(args.out) as file:
        file.write(header)
        file.writelines(chunks)
    words, dimensions = map(int, header.split())
    text = f"Wrote {words:,} vectors of {dimensions} dimensions to {args.out}"
    return Report({"words": words, "dimensions": dimensions}, text)
