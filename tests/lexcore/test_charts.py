from xml.etree import ElementTree

import pytest

from lexcore import charts
from lexcore.charts import Bar, Point, Reference
from lexcore.charts.axes import scale_over

ODD = '<script>"&\x01'


def every_chart(text):
    return [
        charts.bar_chart(
            text, [Bar(text, -0.2, (-0.3, 0.1)), Bar("b", None)], [Reference(text, 1)]
        ),
        charts.grouped_bars(text, [text, "de"], {text: [0.5, None], "b": [-0.1, 0.7]}, text),
        charts.histogram(text, {text: [0, 1, 6.25], "none": []}),
        charts.heat_map(text, [text, "b"], [[None, 0.8], [0.8, None]]),
        charts.scatter(
            text,
            [Point(1, 2, text, text), Point(2, 2), Point(0, -1.7e308)],
            text,
            text,
            show_labels=True,
        ),
        charts.line_chart(text, {text: [(0, 3), (1, float("nan")), (2, 1)]}, text, text),
    ]


@pytest.mark.parametrize("chart", every_chart(ODD))
def test_charts_are_well_formed_and_keep_text_as_text(chart):
    for markup in (chart.html(), chart.file()):
        root = ElementTree.fromstring(markup)
        assert not any("script" in node.tag or "style" in node.attrib for node in root.iter())
        assert '<script>"&' in "".join(root.itertext())
    assert "var(--accent" in chart.html()
    assert "var(" not in chart.file()


def test_charts_of_nothing_are_empty_frames():
    empty = [
        charts.bar_chart("t", []),
        charts.grouped_bars("t", [], {}),
        charts.heat_map("t", [], []),
        charts.scatter("t", []),
        charts.line_chart("t", {"loss": []}),
    ]
    assert not any("<table" in chart.html() for chart in empty)


def test_a_band_takes_its_lower_edge_and_the_last_takes_all_above():
    chart = charts.histogram("t", {"it": [0, 1, 6, 6.25]})
    assert [share for _, share in chart.numbers[1:]] == ["25.0", "25.0", *["0.0"] * 3, "50.0"]


def test_a_bar_is_as_long_as_its_value():
    root = ElementTree.fromstring(charts.bar_chart("t", [Bar("a", 0.8), Bar("b", 0.2)]).html())
    long, short = (float(bar.get("width").rstrip("%")) for bar in root.iter("rect"))
    assert long == pytest.approx(4 * short)


@pytest.mark.parametrize("values", [[0, 0.864], [-0.05, 0.7], [3, 3], [0, 6], [1e-9, 4e-9]])
def test_ticks_are_few_and_take_in_the_values(values):
    ticks = scale_over(values, 0, 1).ticks
    assert 2 <= len(ticks) <= 7
    assert ticks[0] <= min(values) <= max(values) <= ticks[-1]
