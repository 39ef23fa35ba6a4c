"""The file of a model's scores."""

import math
from collections.abc import Iterable
from pathlib import Path

from lexcore.tables import write_table
from lexcore.words import Pair


def write_predictions(path: Path, pairs: Iterable[Pair], scores: Iterable[float]) -> None:
    """The score is empty where the model does not know a word."""
    rows = (
        (*pair[:4], None if math.isnan(score) else float(score))
        for pair, score in zip(pairs, scores, strict=True)
    )
    write_table(path, ["word1", "lang1", "word2", "lang2", "score"], rows)
