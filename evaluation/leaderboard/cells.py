"""A leaderboard's cells as HTML. A template takes five times as long over 2,000 of them."""

from django.utils.safestring import SafeString

from evaluation.leaderboard.figures import Figure
from lexcore.charts.canvas import figure as written


def figure_cells(figures: list[Figure | None], results_address: str) -> SafeString:
    """Nothing here is a user's text."""
    return SafeString("".join(_cell(figure, results_address) for figure in figures))


def _cell(figure: Figure | None, results_address: str) -> str:
    if figure is None:
        return '<td class="num muted" title="Not scored on this set">–</td>'
    text = written(figure.value)
    if figure.with_leader:
        text = f'<strong>{text}</strong><span class="sr-only"> (level with the best)</span>'
    if figure.runs == 1:
        text = f'<a href="{results_address}{figure.result_id}/">{text}</a>'
    if figure.spread is not None:
        text += f"<small>± {figure.spread:.3f}, {figure.runs} seeds</small>"
    if figure.interval:
        text += "<small>{} to {}</small>".format(*map(written, figure.interval))
    elif figure.value is not None:
        text += "<small>too few pairs</small>"
    text += f"<small>{figure.coverage_text} known"
    if figure.coverage < 1 and figure.covered_value is not None:
        text += f": {written(figure.covered_value)}"
    return f'<td class="num{" top-rank" * figure.with_leader}">{text}</small></td>'
