"""The parts of `reproduce morphemes`."""

from typing import NamedTuple

from lexcore.reproduce.entailment import Row


class Section(NamedTuple):
    """One table, for programs and for people."""

    rows: list[Row]
    text: str
