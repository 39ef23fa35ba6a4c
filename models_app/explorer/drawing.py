"""Lays out the paper's Figure 1: each word as an arrow from the origin."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from lexcore.charts.canvas import shorten

WIDTH = 440
LONGEST = 280
WIDEST = 105
MARGIN = 20
LINE = 16
LABEL_LETTERS = 13


def draw(points: Sequence[dict[str, Any]], asked: Collection[tuple[str, str]]) -> dict[str, Any]:
    """The arrows and labels for `figure.html`. Labels stand in two columns, clear of each other."""
    lengths = [math.hypot(point["x"], point["y"]) for point in points]
    tips = _tips(lengths, [math.atan2(point["x"], point["y"]) for point in points])
    floor = MARGIN + max(up for _, up in tips)
    column = max(abs(across) for across, _ in tips) + 14
    arrows = []
    lowest_label = {-1: -math.inf, 1: -math.inf}
    for number in sorted(range(len(points)), key=lambda number: -tips[number][1]):
        point, (across, up) = points[number], tips[number]
        side = 1 if across >= 0 else -1
        lowest_label[side] = max(floor - up, lowest_label[side] + LINE)
        arrows.append(
            point
            | {"length": lengths[number], "asked": (point["language"], point["word"]) in asked}
            | {"tip_x": WIDTH / 2 + across, "tip_y": floor - up, "side": side}
            | {"label_x": WIDTH / 2 + side * column, "label_y": lowest_label[side]}
            | {"label": shorten(point["word"], LABEL_LETTERS)}
        )
    height = max(floor, *lowest_label.values()) + MARGIN / 2
    return {"arrows": arrows, "width": WIDTH, "height": height, "x": WIDTH / 2, "y": floor}


def _tips(lengths: list[float], angles: list[float]) -> list[tuple[float, float]]:
    """Pixels across and up. Lengths differ tenfold, so their square roots are drawn."""
    upright = (min(angles) + max(angles)) / 2
    tips = [
        (
            math.sqrt(length) * math.sin(angle - upright),
            math.sqrt(length) * math.cos(angle - upright),
        )
        for length, angle in zip(lengths, angles, strict=True)
    ]
    widest, highest = (max(1e-9, *map(abs, axis)) for axis in zip(*tips, strict=True))
    scale = min(WIDEST / widest, LONGEST / highest)
    return [(scale * across, scale * up) for across, up in tips]
