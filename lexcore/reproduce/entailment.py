"""What the graded and binary experiments share: their options, inputs and trained models."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from lexcore.commands.arguments import by_language, tagged
from lexcore.entailment.lexicon import BENCHMARK, TRAINED_ON
from lexcore.entailment.mapping import METHODS
from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import ClearSettings, LearSettings
from lexcore.entailment.specialisation import train_clear, train_lear, translate
from lexcore.errors import InputError
from lexcore.models import Dictionary, Inputs, Scorer, Trained, find_kind, make_settings
from lexcore.reproduce.results import progress_of
from lexcore.vectors.sources import DEFAULT_ENCODER
from lexcore.words import Pair

MODELS = (
    *("distributional", "xemb", "lear", "trans"),
    *("clear-bilingual", "clear-cos", "clear", "clear-plus"),
)
DICTIONARIES = ("omw", "muse")


def add_arguments(parser: argparse.ArgumentParser, models: Sequence[str]) -> None:
    parser.add_argument(
        "--vectors",
        type=tagged,
        action="extend",
        nargs="+",
        default=[],
        metavar="LANG=FILE",
        help="in place of the hub encoder; only the languages given are run",
    )
    parser.add_argument("--models", nargs="+", choices=models, default=models)
    parser.add_argument("--dictionaries", nargs="+", choices=DICTIONARIES, default=DICTIONARIES)
    parser.add_argument("--epochs", type=int, help="in place of each model's default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--exclude-benchmark", action="store_true", help="keep test pairs out of the constraints"
    )


def chosen_vectors(args: argparse.Namespace, languages: Sequence[str]) -> dict[str, str]:
    given = by_language(args.vectors) or dict.fromkeys(languages, DEFAULT_ENCODER)
    if "en" not in given:
        raise InputError("English is the source language, so --vectors must name en too.")
    return {language: given[language] for language in languages if language in given}


class Experiment:
    """Trains each model on the public resources. Models that share a space train it once."""

    def __init__(
        self, args: argparse.Namespace, vectors: dict[str, str], benchmark: Sequence[Pair]
    ) -> None:
        self.args, self.notes = args, list[str]()
        self.inputs = Inputs(
            vectors=vectors,
            wordnet=True,
            dictionaries=[
                Dictionary(language, f"{name}-{language}")
                for language in list(vectors)[1:]
                for name in args.dictionaries
            ],
            benchmark=benchmark,
        )
        self.values = {"seed": args.seed, "exclude_benchmark": args.exclude_benchmark}
        if args.epochs is not None:
            self.values["epochs"] = args.epochs
        self.settings = make_settings(ClearSettings, self.values)

    def candidates(self, model: str) -> list[Scorer]:
        """The model. For `xemb`, both mappings: the paper shows the better on each data set."""
        if model == "xemb":
            seeded = {"seed": self.args.seed}
            return [self._train(model, seeded | {"method": method}) for method in METHODS]
        if model == "lear":
            return [self._lear.model]
        if model == "trans":
            return [translate(self._lear, self.inputs, self.settings, progress_of(model)).model]
        if model in ("clear", "clear-cos"):
            return [replace(self._clear.model, asymmetric=model == "clear")]
        return [self._train(model, {} if model == "distributional" else self.values)]

    def bilingual(self, language: str) -> Scorer:
        inputs = replace(
            self.inputs,
            vectors={lang: self.inputs.vectors[lang] for lang in ("en", language)},
            dictionaries=[d for d in self.inputs.dictionaries if d.language == language],
        )
        return train_clear(inputs, self.settings, progress_of(f"clear, en-{language}")).model

    @cached_property
    def _lear(self) -> Trained[SpaceModel]:
        settings = make_settings(LearSettings, self.values)
        return self._noted("lear", train_lear(self.inputs, settings, progress_of("lear")))

    @cached_property
    def _clear(self) -> Trained[SpaceModel]:
        return self._noted("clear", train_clear(self.inputs, self.settings, progress_of("clear")))

    def _train(self, name: str, values: dict[str, object]) -> Scorer:
        kind = find_kind(name)
        inputs = replace(self.inputs, wordnet=kind.takes("wordnet"))
        trained = kind.train(inputs, make_settings(kind.settings, values), progress_of(name), None)
        return self._noted(name, trained).model

    def _noted(self, name: str, result: Trained) -> Trained:
        if BENCHMARK in result.figures:
            self.notes.append(
                f"{name} trained on {result.figures[TRAINED_ON]:,} of the "
                f"{result.figures[BENCHMARK]:,} distinct benchmark pairs as constraints."
            )
        return result
