"""A leaderboard as a table for a paper, or as data."""

from django.http import FileResponse

from evaluation.downloads import rows_download, text_download
from evaluation.leaderboard.figures import Figure, shown
from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import Board
from evaluation.models import Part
from evaluation.provenance import provenance
from lexcore.charts.canvas import figure as written
from lexcore.tables import FORMATS
from lexcore.tables.writing import Cell as Value
from lexcore.typeset import Cell, Row, latex_table, markdown_table

TYPESET = {"tex": latex_table, "md": markdown_table}
EXTENSIONS = (*TYPESET, *FORMATS)
DATA_HEADER = (
    *("track", "model", "resources", "dataset", "content_hash", "part", "pairs", "metric"),
    *("value", "low", "high", "coverage", "covered_value", "runs", "spread", "rank", "p_value"),
    *("seeds", "software"),
)


def export_board(board: Board, extension: str, digits: int | None) -> FileResponse:
    name = f"leaderboard-{board.part}"
    if extension in TYPESET:
        header = ["Model", *(column.name for column in board.columns)]
        text = TYPESET[extension](header, _typeset_rows(board), _caption(board))
        return text_download(f"{name}.{extension}", text)
    return rows_download(name, extension, DATA_HEADER, _data_rows(board, digits))


def _typeset_rows(board: Board) -> list[Row]:
    def heading(title: str) -> Row:
        return [Cell(title, bold=True), *[""] * len(board.columns)]

    rows: list[Row] = []
    for track in board.tracks:
        rows.append(heading(track.title))
        for standing in track.standings:
            note = "self-reported" if standing.submitted else ""
            rows.append([Cell(standing.name, detail=note), *map(_cell, standing.figures)])
    for title, group in (("For comparison", yardsticks(board)), ("Cited", citations(board))):
        rows += [heading(title)] * bool(group)
        for row in group:
            name = Cell(row.name, detail=row.paper and f"({row.paper})")
            rows.append([name, *("–" if value is None else written(value) for value in row.values)])
    return rows


def _cell(figure: Figure | None) -> Cell:
    if figure is None:
        return Cell("–")
    details = []
    if figure.spread is not None:
        details.append(f"± {figure.spread:.3f}")
    if figure.interval:
        details.append("({}, {})".format(*map(written, figure.interval)))
    if figure.coverage < 1:
        details.append(figure.coverage_text)
    return Cell(written(figure.value), figure.with_leader, " ".join(details))


def _caption(board: Board) -> str:
    pairs = "" if board.part in (Part.ALL, Part.BINARY) else ", test pairs"
    sample = " (model-labelled, with simulated raters)" if board.study.is_sample else ""
    return (
        f"{board.study}{sample}: {board.metric} ({board.part.label.lower()}{pairs}), "
        "with 95% bootstrap intervals. "
        "Bold: the best of its track, and those that a paired test with Holm's "
        "correction cannot tell from it at .05. A percentage is coverage, where it is not full; "
        "unknown pairs get a neutral score. ± is the standard deviation over seeds."
    )


def _data_rows(board: Board, digits: int | None) -> list[list[Value]]:
    rows: list[list[Value]] = []
    for track in board.tracks:
        for standing in track.standings:
            runs = [provenance(entry) for entry in standing.entries]
            seeds = " ".join(str(run.seed) for run in runs if run.seed is not None)
            software = " ".join(sorted({run.software for run in runs}))
            for column, figure in zip(board.columns, standing.figures, strict=True):
                if figure is None:
                    continue
                values = shown(figure, digits)
                rows.append([
                    *(track.key, standing.name, ", ".join(standing.badges), column.name),
                    column.dataset.content_hash if column.dataset else "",
                    *(column.part, column.size, column.metric, values["value"]),
                    *(values["interval"] or (None, None)),
                    *(values[name] for name in DATA_HEADER[11:17]),
                    *(seeds, software),
                ])  # fmt: skip
    return rows
