"""How every experiment reports: rows, tables, progress and kept predictions."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lexcore import reported
from lexcore.commands.console import ConsoleProgress, text_table
from lexcore.models.predictions import write_predictions
from lexcore.progress import Progress
from lexcore.words import Pair


class Row(NamedTuple):
    model: str
    dataset: str
    split: str
    metric: str
    value: float | None
    coverage: float | None


class Section(NamedTuple):
    """One table, for programs and for people."""

    rows: list[Row]
    text: str


def progress_of(model: str) -> Progress:
    console = ConsoleProgress()
    return lambda stage, done, total, loss=None: console(f"{model}: {stage}", done, total, loss)


def keep_predictions(
    folder: Path | None, row: Row, pairs: Sequence[Pair], scores: np.ndarray
) -> None:
    if folder is not None:
        write_predictions(folder / row.model / f"{row.dataset}.{row.split}.tsv", pairs, scores)


def results_table(title: str, rows: Sequence[Row], part: str = "") -> str:
    """Models by data sets, above the published figures. Coverage is shown where it is not full."""
    datasets = list(dict.fromkeys(row.dataset for row in rows))
    cells: dict[str, dict[str, str | float]] = {}
    for row in rows:
        text = "undefined" if row.value is None else f"{row.value:.3f}"
        if row.coverage is not None and row.coverage < 1:
            text += f" ({int(100 * row.coverage)}%)"
        cells.setdefault(row.model, {})[row.dataset] = text
    cited = (paper for paper in (*reported.MODELS, reported.MEAN_IAA) if paper.part == part)
    for paper in cited:
        cells[f"published: {paper.name}"] = dict(paper.values)
    lines = (
        [name, *(values.get(dataset, "") for dataset in datasets)] for name, values in cells.items()
    )
    return text_table([title, *datasets], lines, digits=3)
