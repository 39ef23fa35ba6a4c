from typing import Protocol


class Progress(Protocol):
    """Told how far long work has come. It may raise to stop the work."""

    def __call__(self, stage: str, done: float, total: float, loss: float | None = None) -> None:
        """`done` of `total` units of the named stage are finished."""


def silent(stage: str, done: float, total: float, loss: float | None = None) -> None:
    """The `Progress` of a caller who is not watching."""
