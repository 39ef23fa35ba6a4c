"""A leaderboard's charts, by the names that their downloads have."""

from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import Board, Standing
from evaluation.models import Column
from lexcore import charts
from lexcore.languages import language_name

MOST_BARS, MOST_SERIES = 12, 6


def board_charts(board: Board) -> dict[str, charts.Chart]:
    if not board.tracks:
        return {}
    return {"ranking": _ranking(board), **_panels(board)}


def _best(board: Board, count: int) -> list[tuple[str, Standing]]:
    """The first rows of each track, with the labels that tell the tracks apart."""
    each = count // len(board.tracks)
    return [
        (("★ " if track.key == "ratings" else "") + standing.name, standing)
        for track in board.tracks
        for standing in track.standings[:each]
    ]


def _ranking(board: Board) -> charts.Chart:
    bars = [
        charts.Bar(label, figure.value, figure.interval, figure.with_leader)
        for label, standing in _best(board, MOST_BARS)
        if (figure := standing.figures[board.sort])
    ]
    lines = [
        charts.Reference(row.name + (" (cited)" if row.paper else ""), value)
        for row in (*yardsticks(board), *citations(board))
        if row.key != "model" and (value := row.values[board.sort]) is not None
    ]
    return charts.bar_chart(f"The best on {board.columns[board.sort]}", bars, lines, board.metric)


def _panels(board: Board) -> dict[str, charts.Chart]:
    """Figure 4 of the paper. Published and derived sets are not the same pairs, so stand apart."""
    panels: dict[tuple[str, str], list[int]] = {}
    for index, column in enumerate(board.columns):
        panels.setdefault(_panel_of(column, board.study.source_language), []).append(index)
    best = [
        (label, standing)
        for label, standing in _best(board, MOST_SERIES)
        if any(figure and figure.value is not None for figure in standing.figures)
    ]
    labels = [label for label, _ in best]
    drawn = {}
    for (name, title), indices in panels.items():
        series = {
            label if labels.count(label) == 1 else f"{label} ({place})": [
                figure.value if (figure := standing.figures[index]) else None for index in indices
            ]
            for place, (label, standing) in enumerate(best, 1)
        }
        if len(board.columns) > 1 and any(v is not None for row in series.values() for v in row):
            groups = [board.columns[index].name.split()[0] for index in indices]
            drawn[name] = charts.grouped_bars(title, groups, series, board.metric)
    return drawn


def _panel_of(column: Column, source: str) -> tuple[str, str]:
    if not (dataset := column.dataset):
        if column.name.endswith("cohyp"):
            return "cohyp", "Against co-hyponyms"
        return "hypo", "Against the reverse pair"
    if dataset.lang1 == dataset.lang2:
        return "monolingual", "One language"
    side = "with" if source in (dataset.lang1, dataset.lang2) else "without"
    title = f"Cross-lingual, {side} {language_name(source)} ({dataset.kind})"
    return f"{dataset.kind}-{side}-source", title
