"""Arguments that several commands take: languages, files, and how to read those."""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from lexcore.errors import InputError
from lexcore.tables import ReadOptions
from lexcore.tables.cells import parse_language

_TAGGED = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*=.+")


def language_tag(argument: str) -> str:
    """The argparse type of a language: spelled as the readers of files spell it."""
    try:
        return parse_language(argument)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def tagged(argument: str) -> tuple[str, str]:
    """The argparse type of `de=FILE`. Shells leave a `~` after the sign as it is."""
    language, _, value = argument.partition("=")
    if not language or not value:
        raise argparse.ArgumentTypeError(f"write {argument!r} as LANGUAGE=FILE, such as en=my.txt")
    path = str(Path(value).expanduser()) if value.startswith("~/") else value
    return language_tag(language), path


def maybe_tagged(argument: str) -> tuple[str, str]:
    return tagged(argument) if _TAGGED.fullmatch(argument) else ("", argument)


def by_language(arguments: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, str] = {}
    for language, value in arguments:
        if language in values:
            raise InputError(f"{language} is given twice: {values[language]} and {value}.")
        values[language] = value
    return values


def check_output(out: Path | None, *inputs: Path | str | None) -> None:
    if out and out.exists() and any(p and Path(p).exists() and out.samefile(p) for p in inputs):
        raise InputError(f"{out} is one of the input files. Name another --out.")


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
