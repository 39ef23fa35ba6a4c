"""Upright bars in groups."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from lexcore.charts.axes import LEFT, RIGHT, colour_of, draw_legend, draw_y_axis
from lexcore.charts.canvas import MUTED, Canvas, Chart, figure, shorten

WIDEST_BAR = 14


def grouped_bars(
    title: str,
    groups: Sequence[str],
    series: Mapping[str, Sequence[float | None]],
    axis: str = "",
    digits: int = 3,
) -> Chart:
    """Each series has one value for each group."""
    canvas = Canvas()
    values = [value for row in series.values() for value in row if value is not None]
    y = draw_y_axis(canvas, [0, *values], axis, draw_legend(canvas, list(series)))
    slot = (RIGHT - LEFT) / max(1, len(groups))
    width = min(slot * 0.8 / max(1, len(series)), WIDEST_BAR)
    label_every = math.ceil(len(groups) / 8)
    for column, group in enumerate(groups):
        middle = LEFT + slot * (column + 0.5)
        if column % label_every == 0:
            label = shorten(group, max(5, 44 // len(groups)))
            canvas.text(middle, y.start + 14, label, "middle")
        for index, (name, row) in enumerate(series.items()):
            if (value := row[column]) is None:
                continue
            x, shown = middle + width * (index - len(series) / 2), figure(value, digits)
            hint = f"{name}, {group}: {shown}"
            canvas.box((x, x + width * 0.92), (y(0), y(value)), colour_of(index), hint)
            if len(groups) * len(series) <= 8:
                canvas.text(x + width * 0.46, y(max(value, 0)) - 9, shown, "middle", MUTED)
    canvas.line(LEFT, y(0), RIGHT, y(0), MUTED)
    numbers = [
        (axis or "Group", *series),
        *(
            (group, *(figure(row[column], digits) for row in series.values()))
            for column, group in enumerate(groups)
        ),
    ]
    return canvas.finish(title, y.start + 26, numbers)


def histogram(
    title: str, scores: Mapping[str, Sequence[float]], edges: Sequence[float] = range(7)
) -> Chart:
    """The percentage of each set's scores in each band. A band includes its lower edge.

    The outer bands take any score beyond them, so that the percentages add up to 100.
    """
    bands = [f"{low:g}–{high:g}" for low, high in pairwise(edges)]
    shares = {
        name: (
            np.histogram(np.clip(values, edges[0], edges[-1]), edges)[0] * 100 / len(values)
        ).tolist()
        for name, values in scores.items()
        if len(values)
    }
    return grouped_bars(title, bands, shares, "% of pairs, by score", digits=1)
