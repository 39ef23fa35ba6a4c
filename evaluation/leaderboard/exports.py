"""A leaderboard as a table for a paper, or as data."""

from collections import defaultdict
from collections.abc import Sequence

from django.http import FileResponse

from evaluation.downloads import rows_download, text_download
from evaluation.leaderboard.figures import Figure, shown
from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import Board
from evaluation.models import Part
from evaluation.provenance import provenance
from lexcore.charts.canvas import figure as written
from lexcore.metrics.bootstrap import Interval
from lexcore.tables import FORMATS
from lexcore.tables.writing import Cell as Value
from lexcore.typeset import Cell, Row, latex_table, markdown_table

TYPESET = {"tex": latex_table, "md": markdown_table}
EXTENSIONS = (*TYPESET, *FORMATS)
COLUMNS_A_PAGE = 6
NO_FIGURE = "–"
FIGURE_FIELDS = ("coverage", "covered_value", "runs", "spread", "rank", "p_value")
DATA_HEADER = (
    *("track", "model", "resources", "dataset", "content_hash", "part", "pairs", "metric"),
    *("value", "low", "high", *FIGURE_FIELDS, "seeds", "software"),
)


def export_board(board: Board, extension: str, digits: int | None) -> FileResponse:
    name = f"leaderboard-{board.part}"
    if extension in TYPESET:
        return text_download(f"{name}.{extension}", _typeset(board, extension))
    return rows_download(name, extension, DATA_HEADER, _data_rows(board, digits))


def _typeset(board: Board, extension: str) -> str:
    """A board too wide for a page becomes several tables, with one kind of data set in each."""
    rows = [["Model", *(column.name for column in board.columns)], *_typeset_rows(board)]
    wide = len(board.columns) > COLUMNS_A_PAGE
    kinds = defaultdict(list)
    for place, column in enumerate(board.columns, 1):
        kinds[wide and column.dataset and column.dataset.kind].append(place)
    tables = []
    for places in kinds.values():
        for start in range(0, len(places), COLUMNS_A_PAGE):
            kept = [0, *places[start : start + COLUMNS_A_PAGE]]
            header, *body = ([row[place] for place in kept] for row in rows)
            tables.append(TYPESET[extension](header, _without_blanks(body), _caption(board)))
    return "\n".join(tables)


def _without_blanks(rows: Sequence[Row]) -> list[Row]:
    """Drop the rows that have no figure in these columns, and then the headings of nothing."""
    rows = [row for row in rows if set(row[1:]) != {NO_FIGURE}]
    is_heading = [row[1] == "" for row in rows] + [True]
    return [row for at, row in enumerate(rows) if not (is_heading[at] and is_heading[at + 1])]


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
        rows.append(heading(title))
        for row in group:
            name = Cell(row.name, detail=row.paper and f"({row.paper})")
            rows.append([name, *(_reference_cell(*cell) for cell in row.cells())])
    return rows


def _reference_cell(value: float | None, interval: Interval | None) -> Cell | str:
    return NO_FIGURE if value is None else Cell(written(value), detail=_bounds(interval))


def _bounds(interval: Interval | None) -> str:
    return "({}, {})".format(*map(written, interval)) if interval else ""


def _cell(figure: Figure | None) -> Cell | str:
    if figure is None:
        return NO_FIGURE
    details = []
    if figure.spread is not None:
        details.append(f"± {figure.spread:.3f}")
    if figure.interval:
        details.append(_bounds(figure.interval))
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
                    *(values[name] for name in FIGURE_FIELDS),
                    *(seeds, software),
                ])  # fmt: skip
    return rows
