"""Lays out the paper's Figure 1: each word as an arrow from the origin, on equal axes."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from lexcore.charts.canvas import shorten

WIDTH = 440
LONGEST = 280
MARGIN = 24
LINE = 15
LETTER = 7


def draw(points: Sequence[dict[str, Any]], asked: Collection[tuple[str, str]]) -> dict[str, Any]:
    """The arrows and labels for `figure.html`. A label moves off its tip only to clear another."""
    widest = max(abs(point["x"]) for point in points)
    longest = max(math.hypot(point["x"], point["y"]) for point in points)
    scale = min(LONGEST / max(longest, 1e-9), (WIDTH / 4) / max(widest, 1e-9))
    floor = MARGIN + scale * max(point["y"] for point in points)
    arrows = []
    lowest_label = {-1: -math.inf, 1: -math.inf}
    for point in sorted(points, key=lambda point: -point["y"]):
        x, y = WIDTH / 2 + scale * point["x"], floor - scale * point["y"]
        side = 1 if point["x"] >= 0 else -1
        lowest_label[side] = label_y = max(y, lowest_label[side] + LINE)
        label_x = WIDTH / 2 + side * (scale * widest + 14)
        arrows.append(
            point
            | {"tip_x": x, "tip_y": y, "label_x": label_x, "label_y": label_y, "side": side}
            | {"label": shorten(point["word"], int((WIDTH / 2 - scale * widest - 34) / LETTER))}
            | {"length": math.hypot(point["x"], point["y"])}
            | {"asked": (point["language"], point["word"]) in asked}
        )
    height = max(floor, *lowest_label.values()) + MARGIN / 2
    return {"arrows": arrows, "width": WIDTH, "height": height, "x": WIDTH / 2, "y": floor}
