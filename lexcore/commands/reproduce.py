"""`lexgrade reproduce`: hands over to the module of one set of experiments."""

import argparse
import importlib
from pathlib import Path

from lexcore.commands.console import Report

EXPERIMENTS = {
    "graded": "Graded entailment on HyperLex and CL-HyperLex",
    "binary": "Binary cross-lingual detection in French, Russian and Arabic",
    "morphemes": "Morpheme alignment and term translation",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("experiment", choices=EXPERIMENTS, help=_listing())
    parser.add_argument("options", nargs=argparse.REMAINDER, help="see EXPERIMENT --help")


def run(args: argparse.Namespace) -> Report:
    experiment = importlib.import_module(f"lexcore.reproduce.{args.experiment}")
    parser = argparse.ArgumentParser(
        prog=f"lexgrade reproduce {args.experiment}", description=EXPERIMENTS[args.experiment]
    )
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    parser.add_argument("--predictions", type=Path, metavar="DIR", help="keep predictions here")
    experiment.add_arguments(parser)
    return experiment.run(parser.parse_args(args.options, namespace=args))


def _listing() -> str:
    return "; ".join(f"{name}: {summary}" for name, summary in EXPERIMENTS.items())
