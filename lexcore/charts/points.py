"""Charts with two numeric axes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from lexcore.charts.axes import (
    LEFT,
    RIGHT,
    colour_of,
    draw_legend,
    draw_x_axis,
    draw_y_axis,
    scale_over,
)
from lexcore.charts.canvas import Canvas, Chart, percent, safe, shorten

MOST_DOTS = 4000
MOST_LINE_POINTS = 200
MOST_LABELS = 60


class Point(NamedTuple):
    x: float
    y: float
    label: str = ""
    series: str = ""


def scatter(
    title: str,
    points: Sequence[Point],
    x_axis: str = "",
    y_axis: str = "",
    show_labels: bool = False,
) -> Chart:
    """Dots coloured by series. A label shows on pointing, or beside the dot with `show_labels`."""
    canvas = Canvas()
    points = _thin([p for p in points if _fits(p.x, p.y)], MOST_DOTS)
    names = list(dict.fromkeys(point.series for point in points))
    colours = {name: colour_of(index) for index, name in enumerate(names)}
    y = draw_y_axis(canvas, (point.y for point in points), y_axis, draw_legend(canvas, names), 300)
    x = scale_over((point.x for point in points), LEFT, RIGHT)
    few = len(points) <= MOST_LABELS
    look = f'r="{4 if few else 2.2}" opacity="{0.9 if few else 0.4}"'
    for name, colour in colours.items():
        dots = "".join(
            f'<circle cx="{percent(x(p.x))}" cy="{y(p.y):.1f}" {look}>'
            f"<title>{safe(p.label)}</title></circle>"
            for p in points
            if p.series == name
        )
        canvas.add("g", dots, fill=colour)
    for point in points if show_labels and few else ():
        anchor, dx = ("end", -7) if x(point.x) > 75 else ("start", 7)
        canvas.text(x(point.x), y(point.y), shorten(point.label, 20), anchor, dx=dx)
    rows = [(p.label, f"{p.x:.4g}", f"{p.y:.4g}") for p in points] if few else []
    height = draw_x_axis(canvas, x, x_axis, y.start)
    return canvas.finish(title, height, [("Name", x_axis or "x", y_axis or "y"), *rows])


def line_chart(
    title: str,
    series: Mapping[str, Sequence[Sequence[float]]],
    x_axis: str = "",
    y_axis: str = "",
) -> Chart:
    """One line through each series of (x, y) points."""
    canvas = Canvas()
    lines = {
        name: _thin([Point(x, y) for x, y in points if _fits(x, y)], MOST_LINE_POINTS)
        for name, points in series.items()
    }
    every = [point for points in lines.values() for point in points]
    y = draw_y_axis(canvas, (p.y for p in every), y_axis, draw_legend(canvas, list(lines)))
    x = scale_over((p.x for p in every), LEFT, RIGHT)
    for index, points in enumerate(lines.values()):
        colour = colour_of(index)
        for a, b in pairwise(points * 2 if len(points) == 1 else points):
            canvas.line(
                x(a.x), y(a.y), x(b.x), y(b.y), colour, stroke_width=2, stroke_linecap="round"
            )
    rows = [
        (name, f"{p.x:.4g}", f"{p.y:.4g}")
        for name, points in lines.items()
        for p in _thin(points, 20)
    ]
    height = draw_x_axis(canvas, x, x_axis, y.start)
    return canvas.finish(title, height, [("Series", x_axis or "x", y_axis or "y"), *rows])


def _fits(x: float, y: float) -> bool:
    """False for NaN, and for numbers so large that a scale over them would overflow."""
    return abs(x) + abs(y) < 1e100


def _thin[T](items: list[T], most: int) -> list[T]:
    """At most so many items, evenly spaced, with the first and the last."""
    if len(items) <= most:
        return items
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]
