import numpy as np

from lexgrade.remembering import remembered


def test_figures_are_computed_again_just_when_their_inputs_change():
    scores, calls = np.arange(5000), []

    def total():
        return remembered("test", scores, lambda: calls.append(1) or int(scores.sum()))

    before = total()
    assert (total(), len(calls)) == (before, 1)
    scores[2500] += 1
    assert (total(), len(calls)) == (before + 1, 2)
