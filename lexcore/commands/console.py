"""What commands share: their result, text tables and progress."""

import json
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Report:
    """A command's result, for programs and for people. An undefined figure is None, not NaN."""

    data: Any
    text: str

    def as_json(self) -> str:
        return json.dumps(self.data, ensure_ascii=False, allow_nan=False)


def text_table(header: Sequence[str], rows: Iterable[Sequence[object]], digits: int = 4) -> str:
    def show(cell: object) -> str:
        if cell is None:
            return "undefined"
        return f"{cell:.{digits}f}" if isinstance(cell, float) else str(cell)

    lines = [list(header), *([show(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join(map(str.ljust, line, widths, strict=True)).rstrip() for line in lines
    )


class ConsoleProgress:
    """Writes to standard error when a stage starts, and then every two seconds."""

    def __init__(self) -> None:
        self._stage = ""
        self._shown_at = 0.0

    def __call__(self, stage: str, done: float, total: float, loss: float | None = None) -> None:
        if stage == self._stage and time.monotonic() - self._shown_at < 2:
            return
        self._stage, self._shown_at = stage, time.monotonic()
        share = f" {done / total:.0%}" if total else ""
        print(stage + share + ("" if loss is None else f", loss {loss:.4f}"), file=sys.stderr)
