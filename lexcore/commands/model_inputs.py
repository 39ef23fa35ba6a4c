"""The flags that name a model's inputs."""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path

from lexcore.catalogue import RESOURCES
from lexcore.commands.console import language_and_value
from lexcore.errors import InputError
from lexcore.models import ConstraintFile, Dictionary, Inputs, Kind, RatedPair
from lexcore.models.inputs import RELATIONS, StoredAligner
from lexcore.tables import read_pairs
from lexcore.tables.cells import parse_language

_TAGGED = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]+)*=.+")


def language_tag(argument: str) -> str:
    """The argparse type of a language: spelled as the readers of files spell it."""
    try:
        return parse_language(argument)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def tagged(argument: str) -> tuple[str, str]:
    language, value = language_and_value(argument)
    return language_tag(language), str(Path(value).expanduser()) if value.startswith(
        "~/"
    ) else value


def maybe_tagged(argument: str) -> tuple[str, str]:
    return tagged(argument) if _TAGGED.fullmatch(argument) else ("", argument)


def add_input_flags(group: argparse._ArgumentGroup, kind: Kind) -> None:
    vectors = "a vector file, hub:MODEL, an encoder's folder, or spelling; source language first"
    dictionary = "source and target word a line, or a public dictionary such as omw-de or muse-de"
    flags = [
        ("vectors", "vectors", tagged, vectors),
        ("constraints", "synonyms", maybe_tagged, "two words a line"),
        ("constraints", "antonyms", maybe_tagged, "two words a line"),
        ("constraints", "entailment", maybe_tagged, "two words a line, the narrower first"),
        ("dictionaries", "dictionary", tagged, dictionary),
        ("benchmark", "benchmark", maybe_tagged, "pairs that the model will be scored on"),
        ("ratings", "ratings", maybe_tagged, "scored pairs to learn from"),
    ]
    for name, flag, parse, help in flags:
        if kind.takes(name):
            metavar = "LANG=PATH" if parse is tagged else "[LANG=]FILE"
            group.add_argument(f"--{flag}", type=parse, action="append", metavar=metavar, help=help)
    if kind.takes("aligners"):
        help = "a folder that `align --save` wrote"
        group.add_argument("--aligner", type=Path, action="append", metavar="DIR", help=help)
    if kind.takes("wordnet"):
        group.add_argument("--wordnet", action="store_true", help="use English WordNet")


def read_inputs(args: argparse.Namespace) -> Inputs:
    def given(flag: str) -> list[tuple[str, str]]:
        return getattr(args, flag, None) or []

    vectors = by_language(given("vectors"))
    source = next(iter(vectors), "en")
    return Inputs(
        vectors=vectors,
        wordnet=getattr(args, "wordnet", False),
        constraints=[
            ConstraintFile(relation, language or source, Path(path))
            for relation in RELATIONS
            for language, path in given(relation)
        ],
        dictionaries=[named_dictionary(*argument) for argument in given("dictionary")],
        benchmark=[
            row.pair
            for language, path in given("benchmark")
            for row in read_pairs(Path(path), language=language or source)
        ],
        ratings=[
            RatedPair(row.pair, row.score)
            for language, path in given("ratings")
            for row in read_pairs(Path(path), language=language or source, scored=True)
            if row.score is not None
        ],
        aligners=[StoredAligner(folder) for folder in getattr(args, "aligner", None) or ()],
    )


def named_dictionary(language: str, name: str) -> Dictionary:
    is_public = name in RESOURCES and not Path(name).is_file()
    return Dictionary(language, name if is_public else Path(name))


def by_language(arguments: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, str] = {}
    for language, value in arguments:
        if language in values:
            raise InputError(f"{language} is given twice: {values[language]} and {value}.")
        values[language] = value
    return values
