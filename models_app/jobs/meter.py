"""Turns reports of progress into a share done, a time left and a loss curve."""

import math
from typing import Any

MAX_POINTS = 200


class Meter:
    def __init__(self, losses: dict[str, list[list[float]]]) -> None:
        self.losses = losses
        self.stage = ""
        self.share_done: float | None = None
        self.seconds_left: float | None = None
        self._first_time = self._first_done = self._done = 0.0

    def note(self, stage: str, done: float, total: float, loss: float | None, now: float) -> None:
        done, total = float(done), float(total)
        if stage != self.stage or done < self._done:
            self.stage, self._first_time, self._first_done = stage, now, done
        self._done = done
        self.share_done = min(done / total, 1) if total > 0 else None
        # The pace is that of this run alone, since a resumed one starts part of the way in.
        gained = done - self._first_done
        self.seconds_left = None
        if gained > 0 and total >= done:
            self.seconds_left = (now - self._first_time) / gained * (total - done)
        if loss is not None and math.isfinite(loss):
            self._plot(self.losses.setdefault(stage, []), done, total, float(loss))

    def reading(self) -> dict[str, Any]:
        names = ("stage", "share_done", "seconds_left", "losses")
        return {name: getattr(self, name) for name in names}

    @staticmethod
    def _plot(curve: list[list[float]], done: float, total: float, loss: float) -> None:
        # A resumed run goes over the ground since its checkpoint again.
        while curve and curve[-1][0] >= done:
            curve.pop()
        if not curve or done >= total or done - curve[-1][0] >= total / MAX_POINTS:
            curve.append([done, loss])
