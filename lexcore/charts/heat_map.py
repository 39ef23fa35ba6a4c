from collections.abc import Sequence

from lexcore.charts.axes import RIGHT
from lexcore.charts.canvas import ACCENT, INK, LINE, Canvas, Chart, figure, percent, safe, shorten

LABEL_WIDTH = 27.0
LABEL_LENGTH = 12


def heat_map(
    title: str, labels: Sequence[str], values: Sequence[Sequence[float | None]], digits: int = 2
) -> Chart:
    """A square matrix, shaded from its lowest value to its highest. None leaves a cell empty."""
    canvas = Canvas()
    known = [value for row in values for value in row if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    width = min(16, (RIGHT - LABEL_WIDTH) / max(1, len(labels)))
    roomy = len(labels) <= 8
    height = 32 if roomy else 16
    short = [shorten(label, LABEL_LENGTH) for label in labels]
    top = 12 + 7 * max(map(len, short), default=0)
    for row, label in enumerate(labels):
        y = top + row * height
        canvas.text(LABEL_WIDTH, y + height / 2, short[row], "end", dx=-6)
        if row % (1 + len(labels) // 20) == 0:
            upright = f'<text transform="rotate(-90)" y="4" fill="{INK}">{safe(short[row])}</text>'
            middle = percent(LABEL_WIDTH + (row + 0.5) * width)
            canvas.add("svg", upright, x=middle, y=top - 6, overflow="visible")
        for column, value in enumerate(values[row]):
            x = LABEL_WIDTH + column * width
            cell = (x, x + width * 0.95), (y, y + height - 2)
            if value is None:
                canvas.box(*cell, "none", stroke=LINE)
                continue
            # The darkest shade still lets the figure on it be read.
            shade = 0.08 + 0.5 * ((value - low) / (high - low) if high > low else 0.5)
            shown = figure(value, digits)
            canvas.box(*cell, ACCENT, f"{label}, {labels[column]}: {shown}", opacity=shade)
            if roomy:
                canvas.text(x + width * 0.475, y + height / 2 - 1, shown, "middle")
    numbers = [
        ("Name", *labels),
        *(
            (label, *("–" if value is None else figure(value, digits) for value in row))
            for label, row in zip(labels, values, strict=True)
        ),
    ]
    return canvas.finish(title, top + len(labels) * height + 2, numbers)
