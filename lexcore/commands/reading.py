"""The options by which a command's user says how to read a file."""

import argparse

from lexcore.tables import ReadOptions


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", default="", help="such as cp1250; by default it is detected")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_role_and_column,
        metavar="ROLE=COLUMN",
        help="a column's name or number, such as score=AVG or word1=2",
    )


def read_options(args: argparse.Namespace) -> ReadOptions:
    return ReadOptions(args.encoding, dict(args.column))


def _role_and_column(argument: str) -> tuple[str, str]:
    role, _, column = argument.partition("=")
    if not column:
        raise argparse.ArgumentTypeError(f"write {argument!r} as ROLE=COLUMN, such as score=AVG")
    return role, column
