"""Tables for papers, in LaTeX and Markdown. Whatever a cell's text holds, it stays text."""

import re
from collections.abc import Iterable, Sequence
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
_MINUS = re.compile(r"(?<![^ (])-(?=\d)")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$]")


def latex_text(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", " ".join(text.split()).translate(_LATEX))


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def latex_table(header: Row, rows: Iterable[Row], caption: str = "", text_columns: int = 1) -> str:
    """A booktabs table that shrinks to fit the page. Columns after `text_columns` are set right."""
    sides = "l" * text_columns + "r" * (len(header) - text_columns)

    def line(row: Row) -> str:
        return " & ".join(map(_latex_cell, _cells(row), sides, strict=True)) + r" \\"

    lines = [
        r"% Needs \usepackage{booktabs,graphicx}",
        r"\begin{table*}",
        r"\centering\small",
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        rf"\begin{{tabular}}{{{sides}}}",
        r"\toprule",
        line(header),
        r"\midrule",
        *map(line, rows),
        r"\bottomrule",
        r"\end{tabular}}",
        *([rf"\caption{{{latex_text(caption)}}}"] if caption else []),
        r"\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def markdown_table(
    header: Row, rows: Iterable[Row], caption: str = "", text_columns: int = 1
) -> str:
    def line(row: Row) -> str:
        return "| " + " | ".join(map(_markdown_cell, _cells(row))) + " |"

    rule = "|" + "---|" * text_columns + "---:|" * (len(header) - text_columns)
    lines = [line(header), rule, *map(line, rows)]
    return "\n".join(lines + (["", markdown_text(caption)] if caption else [])) + "\n"


def _cells(row: Row) -> list[Cell]:
    return [Cell(cell) if isinstance(cell, str) else cell for cell in row]


def _latex_cell(cell: Cell, side: str) -> str:
    text = _MINUS.sub("$-$", latex_text(cell.text))
    text = rf"\textbf{{{text}}}" if cell.bold else text
    if not cell.detail:
        return text
    detail = _MINUS.sub("$-$", latex_text(cell.detail))
    lines = rf"{text}\\[-2pt]{{\scriptsize {detail}}}"
    return rf"\begin{{tabular}}[t]{{@{{}}{side}@{{}}}}{lines}\end{{tabular}}"


def _markdown_cell(cell: Cell) -> str:
    text = f"**{markdown_text(cell.text)}**" if cell.bold else markdown_text(cell.text)
    return f"{text} {markdown_text(cell.detail)}".rstrip()
