"""Scales, axes and legends."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lexcore.charts.canvas import MUTED, SERIES, Canvas, percent, shorten

LEFT, RIGHT = 11.0, 98.0
ROW = 18


@dataclass(frozen=True)
class Scale:
    """Maps values to positions, with the first tick at `start` and the last at `end`."""

    ticks: list[float]
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + share * (self.end - self.start)


def scale_over(values: Iterable[float], start: float, end: float) -> Scale:
    """A scale with up to seven round ticks that take in all the values."""
    values = list(values) or [0.0]
    low, high = min(values), max(values)
    if math.isclose(low, high, abs_tol=1e-100):
        high = low + max(1, abs(low))
    unit = 10.0 ** math.floor(math.log10((high - low) / 6))
    for step in (unit * factor for factor in (1, 2, 5, 10, 20)):
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        if last - first <= 6:
            break
    return Scale([step * index for index in range(first, last + 1)], start, end)


def tick_label(value: float) -> str:
    return f"{value / 1000:g}k" if abs(value) >= 10_000 else f"{value:zg}"


def draw_y_axis(
    canvas: Canvas, values: Iterable[float], label: str, top: float, height: int = 200
) -> Scale:
    """The label, then grid lines over `height` pixels."""
    canvas.text(0, top + 8, label, fill=MUTED)
    scale = scale_over(values, top + 28 + height, top + 28)
    for tick in scale.ticks:
        canvas.line(LEFT, scale(tick), RIGHT, scale(tick))
        canvas.text(LEFT, scale(tick), tick_label(tick), "end", MUTED, dx=-6)
    return scale


def draw_x_axis(canvas: Canvas, scale: Scale, label: str, y: float) -> float:
    """Ticks and label below y. Returns the height at which they end."""
    for tick in scale.ticks:
        canvas.line(scale(tick), y, scale(tick), y + 4, MUTED)
        canvas.text(scale(tick), y + 14, tick_label(tick), "middle", MUTED)
    canvas.text((scale.start + scale.end) / 2, y + 32, label, "middle", MUTED)
    return y + 42


def colour_of(series: int) -> str:
    return SERIES[series % len(SERIES)]


def draw_legend(canvas: Canvas, names: Sequence[str]) -> float:
    """Names the series at the top, if there are several. Returns the height used."""
    if len(names) < 2:
        return 0
    # A phone fits about 44 characters across.
    columns = max(1, min(4, 44 // (max(map(len, names)) + 3)))
    for index, name in enumerate(names):
        x, y = index % columns * 100 / columns, index // columns * ROW
        canvas.add("rect", x=percent(x), y=y + 3, width=10, height=10, rx=2, fill=colour_of(index))
        canvas.text(x, y + 8, shorten(name, 44), dx=15)
    return math.ceil(len(names) / columns) * ROW + 6
