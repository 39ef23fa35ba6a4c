"""The flags that name a model's inputs and settings."""

import argparse
from pathlib import Path
from typing import Any

from lexcore.catalogue import RESOURCES
from lexcore.commands.arguments import by_language, maybe_tagged, tagged
from lexcore.models import ConstraintFile, Dictionary, Inputs, Kind, RatedPair, describe_settings
from lexcore.models.inputs import RELATIONS, StoredAligner
from lexcore.tables import read_pairs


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


def add_setting_flags(group: argparse._ArgumentGroup, settings: type) -> None:
    for field in describe_settings(settings):
        help = f"{field.label}. {field.help} Default: {field.default}".replace("%", "%%")
        reading: dict[str, Any] = {"type": field.type, "choices": field.choices or None}
        if field.type is bool:
            reading = {"action": argparse.BooleanOptionalAction}
        flag = f"--{field.name.replace('_', '-')}"
        group.add_argument(flag, default=field.default, help=help, **reading)


def read_settings(args: argparse.Namespace, settings: type) -> dict[str, Any]:
    return {field.name: getattr(args, field.name) for field in describe_settings(settings)}
