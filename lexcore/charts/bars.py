from collections.abc import Sequence
from typing import NamedTuple

from lexcore.charts.axes import ROW, draw_x_axis, scale_over
from lexcore.charts.canvas import ACCENT, INK, MUTED, Canvas, Chart, figure, shorten

BAR_ROW = 36
DASHES = ("6 3", "none", "1.5 2.5", "8 2 2 2")
REFERENCE_COLOURS = ("#d55e00", MUTED, "#cc79a7", "#56b4e9")


class Bar(NamedTuple):
    label: str
    value: float | None
    interval: tuple[float, float] | None = None
    strong: bool = True


class Reference(NamedTuple):
    label: str
    value: float


def bar_chart(
    title: str, bars: Sequence[Bar], references: Sequence[Reference] = (), axis: str = ""
) -> Chart:
    """Horizontal bars from 0, with their intervals, and lines to compare them with."""
    canvas = Canvas()
    values = [v for bar in bars for v in (bar.value, *(bar.interval or ())) if v is not None]
    x = scale_over([0, *values, *(line.value for line in references)], 1, 98)
    top = len(references) * ROW + 8
    bottom = top + len(bars) * BAR_ROW + 4
    for index, line in enumerate(references):
        colour, dash, y = REFERENCE_COLOURS[index % 4], DASHES[index % 4], index * ROW + 8
        canvas.line(1, y, 6, y, colour, stroke_dasharray=dash, stroke_width=1.5)
        canvas.text(6, y, f"{line.label}: {figure(line.value)}", dx=6)
        at = x(line.value)
        canvas.line(at, top, at, bottom, colour, stroke_dasharray=dash, stroke_width=1.5)
    for index, bar in enumerate(bars):
        y = top + index * BAR_ROW + 26
        canvas.text(1, y - 16, f"{figure(bar.value)}\u2002{shorten(bar.label, 38)}")
        if bar.value is not None:
            opacity = 0.85 if bar.strong else 0.4
            canvas.box((x(0), x(bar.value)), (y - 6, y + 6), ACCENT, bar.label, opacity=opacity)
        if bar.interval:
            low, high = map(x, bar.interval)
            canvas.line(low, y, high, y, INK, stroke_width=1.5)
            for end in (low, high):
                canvas.line(end, y - 4, end, y + 4, INK, stroke_width=1.5)
    canvas.line(x.start, bottom, x.end, bottom, MUTED)
    numbers = [
        ("Name", axis or "Value", "95% interval"),
        *((b.label, figure(b.value), " to ".join(map(figure, b.interval or ()))) for b in bars),
        *((line.label, figure(line.value), "") for line in references),
    ]
    return canvas.finish(title, draw_x_axis(canvas, x, axis, bottom), numbers)
