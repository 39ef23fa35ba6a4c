"""Drawing marks, and wrapping them for a page or a file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

INK = "var(--ink, #1c1e21)"
MUTED = "var(--muted, #5c636b)"
LINE = "var(--line, #d9dce0)"
ACCENT = "var(--accent, #1f5fa8)"
# After the accent, colours that readers with colour blindness can tell apart.
SERIES = (ACCENT, "#e69f00", "#cc79a7", "#6f6fd8", "#d55e00", MUTED, "#56b4e9", "#b8b000")
FILE_WIDTH = 640

_THEME_COLOUR = re.compile(r'="var\(--\w+, (#\w+)\)"')
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def safe(text: object) -> str:
    return escape(_NOT_XML.sub("", str(text)))


def figure(value: float | None, digits: int = 3) -> str:
    return "undefined" if value is None else f"{value:z.{digits}f}"


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def percent(x: float) -> str:
    return f"{x:.2f}%"


@dataclass(frozen=True)
class Chart:
    """`numbers` is the chart as a table, header first, for those who cannot see it."""

    title: str
    height: float
    marks: str
    numbers: Sequence[Sequence[object]]

    def html(self) -> str:
        """A figure in the page's colours, with all text escaped."""
        drawing = self._svg('width="100%" overflow="visible"', self.marks)
        return f'<figure class="chart">{drawing}{self._table()}</figure>'

    def file(self) -> str:
        """An SVG file in plain colours, which drawing programs and LaTeX converters read."""
        margin = 12
        drawing = self._svg(
            f'x="{margin}" y="{margin}" width="{FILE_WIDTH}" overflow="visible"',
            f"<title>{safe(self.title)}</title>" + _THEME_COLOUR.sub(r'="\1"', self.marks),
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{FILE_WIDTH + 2 * margin}" '
            f'height="{self.height + 2 * margin:.0f}" font-family="Helvetica, Arial, sans-serif">'
            f'<rect width="100%" height="100%" fill="#ffffff"/>{drawing}</svg>\n'
        )

    def _svg(self, size: str, content: str) -> str:
        return (
            f'<svg {size} height="{self.height:.0f}" font-size="12" direction="ltr" role="img" '
            f'aria-label="{safe(self.title)}">{content}</svg>'
        )

    def _table(self) -> str:
        if len(self.numbers) < 2:
            return ""
        header, *rows = self.numbers
        head = "".join(f'<th scope="col">{safe(cell)}</th>' for cell in header)
        body = "".join(
            f'<tr><th scope="row">{safe(first)}</th>'
            + "".join(f"<td>{safe(cell)}</td>" for cell in rest)
            + "</tr>"
            for first, *rest in rows
        )
        return (
            '<details><summary>Numbers</summary><div class="scroll" tabindex="0">'
            f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div></details>"
        )


class Canvas:
    """Collects marks. Every x is a percentage of the width, and every y is in pixels."""

    def __init__(self) -> None:
        self._marks: list[str] = []

    def add(self, tag: str, content: str = "", hint: str = "", **attributes: object) -> None:
        """`content` is markup. `hint` is text, shown when pointing at the mark."""
        written = "".join(
            f' {name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
            for name, value in attributes.items()
        )
        title = f"<title>{safe(hint)}</title>" if hint else ""
        self._marks.append(f"<{tag}{written}>{title}{content}</{tag}>")

    def text(
        self, x: float, y: float, words: str, anchor: str = "start", fill: str = INK, dx: int = 0
    ) -> None:
        """Text whose middle is at height y."""
        self.add("text", safe(words), x=percent(x), y=y + 4, dx=dx, text_anchor=anchor, fill=fill)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, stroke: str = LINE, **look: object
    ) -> None:
        ends = {"x1": percent(x1), "y1": y1, "x2": percent(x2), "y2": y2}
        self.add("line", "", "", stroke=stroke, **ends, **look)

    def box(
        self, xs: Sequence[float], ys: Sequence[float], fill: str, hint: str = "", **look: object
    ) -> None:
        """The rectangle between two x and two y, in either order."""
        width, height = percent(max(xs) - min(xs)), max(ys) - min(ys)
        place = {"x": percent(min(xs)), "y": min(ys), "width": width, "height": height}
        self.add("rect", "", hint, fill=fill, **place, **look)

    def finish(self, title: str, height: float, numbers: Sequence[Sequence[object]]) -> Chart:
        return Chart(title, height, "".join(self._marks), numbers)
