import pytest

from lexcore.metrics.analysis import score_band


@pytest.mark.parametrize(
    ("score", "top", "band"),
    [(1.99, 6, "0 to 2"), (2, 6, "2 to 4"), (6, 6, "4 to 6"), (90, 100, "66.7 to 100")],
)
def test_a_band_is_a_third_of_the_scale(score, top, band):
    assert score_band(score, range(top + 1)) == band
