"""The rows under a leaderboard's models: people, limits, and what papers report."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from evaluation.leaderboard.standings import Board
from evaluation.models import Part
from lexcore import reported
from lexcore.metrics.bootstrap import Interval


class Reference(NamedTuple):
    """One value for each column. `paper` is empty for a figure that was measured here."""

    key: str
    name: str
    values: list[float | None]
    paper: str = ""
    intervals: Sequence[Interval | None] = ()

    def cells(self) -> list[tuple[float | None, Interval | None]]:
        return list(zip_longest(self.values, self.intervals))


def yardsticks(board: Board) -> list[Reference]:
    columns = board.columns
    whole = "" if board.part == Part.ALL else ", all pairs"
    raters = "Simulated raters’" if board.study.is_sample else "Human"
    return _filled(
        Reference(
            "human",
            f"{raters} Mean-IAA{whole}",
            [column.human for column in columns],
            intervals=[column.human_interval for column in columns],
        ),
        Reference(
            "ceiling",
            f"Ceiling{whole}",
            [column.ceiling for column in columns],
            intervals=[column.ceiling_interval for column in columns],
        ),
        Reference(
            "copy",
            "Copying the source score",
            [column.copy_source for column in columns],
            intervals=[column.copy_interval for column in columns],
        ),
    )


def citations(board: Board) -> list[Reference]:
    """Shown only where a column holds just the pairs and scores that the paper used."""
    whole = "" if board.part == Part.ALL else ", all pairs"
    paper = reported.CLEAR_PAPER

    def values(figures: reported.Reported) -> list[float | None]:
        return [figures.values.get(column.benchmark) for column in board.columns]

    ceilings = [
        _implied_ceiling(pairwise) if pairwise and column.benchmark != "en" else None
        for column, pairwise in zip(board.columns, values(reported.PAIRWISE_IAA), strict=True)
    ]
    return _filled(
        Reference("human", f"Human Mean-IAA{whole}", values(reported.MEAN_IAA), paper),
        Reference("ceiling", f"Ceiling implied by Pairwise-IAA{whole}", ceilings, paper),
        *(
            Reference("model", model.name, values(model), model.paper)
            for model in reported.MODELS
            if model.part == board.part
        ),
    )


def _implied_ceiling(pairwise: float) -> float:
    raters = reported.RATERS_OF_A_TRANSLATION
    return math.sqrt(raters * pairwise / (1 + (raters - 1) * pairwise))


def _filled(*references: Reference) -> list[Reference]:
    return [row for row in references if any(value is not None for value in row.values)]
