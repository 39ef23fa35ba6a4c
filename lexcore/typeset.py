"""Tables for papers, in LaTeX and Markdown. Whatever a cell's text holds, it stays text."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Cell(NamedTuple):
    """A cell with emphasis. `detail`, such as an interval, follows the text in smaller type."""

    text: str
    bold: bool = False
    detail: str = ""


Row = Sequence[str | Cell]

_LATEX = str.maketrans(
    {character: "\\" + character for character in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "`": r"\textasciigrave{}"}
    # After a line end, LaTeX would read these as that command's options.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
    # pdfLaTeX has no Greek or mathematical signs in text.
    | {"ρ": r"$\rho$", "λ": r"$\lambda$", "δ": r"$\delta$", "±": r"$\pm$", "−": "$-$"}
)
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")


def latex_text(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", " ".join(text.split()).translate(_LATEX))


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def latex_table(header: Row, rows: Iterable[Row], caption: str = "", text_columns: int = 1) -> str:
    """A booktabs table. The columns after the first `text_columns` are set to the right."""

    def line(row: Row) -> str:
        cells = _written(row, latex_text, r"\textbf{%s}", r" {\scriptsize %s}")
        return " & ".join(cells) + r" \\"

    alignment = "l" * text_columns + "r" * (len(header) - text_columns)
    lines = [
        r"% Needs \usepackage{booktabs}",
        r"\begin{table*}",
        r"\centering\small",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        line(header),
        r"\midrule",
        *map(line, rows),
        r"\bottomrule",
        r"\end{tabular}",
        *([rf"\caption{{{latex_text(caption)}}}"] if caption else []),
        r"\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def markdown_table(
    header: Row, rows: Iterable[Row], caption: str = "", text_columns: int = 1
) -> str:
    def line(row: Row) -> str:
        return "| " + " | ".join(_written(row, markdown_text, "**%s**", " %s")) + " |"

    rule = "|" + "---|" * text_columns + "---:|" * (len(header) - text_columns)
    lines = [line(header), rule, *map(line, rows)]
    return "\n".join(lines + (["", markdown_text(caption)] if caption else [])) + "\n"


def _written(row: Row, escape: Callable[[str], str], bold: str, detail: str) -> list[str]:
    cells = (Cell(cell) if isinstance(cell, str) else cell for cell in row)
    return [
        (bold if cell.bold else "%s") % escape(cell.text)
        + (detail % escape(cell.detail) if cell.detail else "")
        for cell in cells
    ]
