"""Small SVG charts, for pages and as files.

Widths are percentages and heights are pixels, so a chart fits any page while its text keeps
its size. There is no style attribute and no script, which a strict CSP would block.
"""

from lexcore.charts.bars import Bar, Reference, bar_chart
from lexcore.charts.canvas import Chart
from lexcore.charts.columns import grouped_bars, histogram
from lexcore.charts.heat_map import heat_map
from lexcore.charts.points import Point, line_chart, scatter

__all__ = [
    "Bar",
    "Chart",
    "Point",
    "Reference",
    "bar_chart",
    "grouped_bars",
    "heat_map",
    "histogram",
    "line_chart",
    "scatter",
]
