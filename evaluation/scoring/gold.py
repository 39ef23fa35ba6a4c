from functools import cached_property

import numpy as np

from annotation.models import Dataset
from annotation.models.release import Row
from evaluation.models import Column
from lexcore.metrics.bootstrap import source_groups
from lexcore.metrics.ranks import Floats
from lexcore.words import Pair


class Gold:
    """A data set, read once, and only when something asks for its rows."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset

    @cached_property
    def rows(self) -> list[Row]:
        return self.dataset.rows()

    @cached_property
    def pairs(self) -> list[Pair]:
        return [row.pair for row in self.rows]

    @cached_property
    def scores(self) -> Floats:
        return np.array([float(row.score) for row in self.rows])

    @cached_property
    def columns(self) -> list[Column]:
        return list(self.dataset.columns.filter(size__gt=0))

    def groups(self, indices: list[int]) -> list[int]:
        """What the bootstrap draws: the source pair of each of these rows."""
        return source_groups([self.rows[index].sources for index in indices])
