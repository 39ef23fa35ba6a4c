"""What every kind of model provides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from lexcore.models.inputs import Inputs
from lexcore.progress import Progress
from lexcore.words import Pair


class Scorer(Protocol):
    def score(self, pairs: Sequence[Pair]) -> np.ndarray:
        """One float a pair: higher for stronger entailment, NaN where a word is unknown."""


class Model(Scorer, Protocol):
    def save(self, folder: Path) -> None:
        """Write all that `Kind.load` needs into the empty folder, without pickle."""


@dataclass(frozen=True)
class Trained[AnyModel: Model]:
    """A model, with figures by label and notes on its inputs to show beside it."""

    model: AnyModel
    figures: Mapping[str, float | int | None] = field(default_factory=dict)
    notes: Sequence[str] = ()
    # Resources that this run used, beyond those of its kind and its inputs.
    badges: Sequence[str] = ()
    # Those that it knows, if they are not all the languages of its inputs.
    languages: Sequence[str] = ()


@dataclass(frozen=True)
class Kind:
    """One kind of model. Pages import its module, so heavy imports go inside its functions."""

    name: str
    title: str
    description: str
    # A dataclass whose fields are made by `setting`.
    settings: type
    # Takes inputs, settings, progress, and a folder for checkpoints if the caller keeps one.
    train: Callable[[Inputs, Any, Progress, Path | None], Trained]
    load: Callable[[Path], Scorer]
    # Fields of `Inputs` that must be given, and others that may be.
    needs: tuple[str, ...]
    accepts: tuple[str, ...] = ()
    # Resources that it uses whatever the inputs.
    badges: tuple[str, ...] = ()
    # Whether its folder holds a vector space, to explore and export.
    has_space: bool = False

    @property
    def learns_from_ratings(self) -> bool:
        return "ratings" in self.needs

    def takes(self, name: str) -> bool:
        """Whether it reads that field of `Inputs`."""
        return name in self.needs or name in self.accepts
