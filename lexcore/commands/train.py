"""`lexgrade train KIND`: the flags of each kind follow from its inputs and settings."""

import argparse
from dataclasses import asdict
from pathlib import Path

from lexcore.commands.console import ConsoleProgress, Report, text_table
from lexcore.commands.model_inputs import (
    add_input_flags,
    add_setting_flags,
    read_inputs,
    read_settings,
)
from lexcore.models import find_kind, train_model
from lexcore.models.registry import MODULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=MODULES)
    parser.add_argument("options", nargs=argparse.REMAINDER, help="see KIND --help")


def run(args: argparse.Namespace) -> Report:
    kind = find_kind(args.kind)
    parser = argparse.ArgumentParser(f"lexgrade train {kind.name}", description=kind.description)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the model's folder")
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    parser.add_argument(
        "--checkpoints", type=Path, metavar="DIR", help="keep each epoch here, and resume from it"
    )
    add_input_flags(parser.add_argument_group("inputs"), kind)
    add_setting_flags(parser.add_argument_group("settings"), kind.settings)
    parser.parse_args(args.options, namespace=args)

    values = read_settings(args, kind.settings)
    inputs = read_inputs(args)
    info = train_model(kind.name, inputs, values, args.out, ConsoleProgress(), args.checkpoints)
    rows = [("Languages", " ".join(info.languages)), *info.figures.items()]
    table = text_table([kind.title, str(args.out)], rows)
    return Report(asdict(info), "\n".join([table, *info.notes]))
