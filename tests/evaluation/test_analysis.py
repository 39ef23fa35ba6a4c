import numpy as np
import pytest
from scipy import stats

from tests.evaluation.world import noisy


def dog_wrong(gold):
    """Right, except that it puts the first pair last and does not know the second."""
    return np.array([-1, np.nan, *gold.scores[2:]])


@pytest.mark.parametrize("by", ["pos", "relation", "band"])
def test_a_breakdown_accounts_for_every_pair(world, by):
    result = world.result(world.enter("Good", noisy(1)), world.derived)
    groups = world.get("api-result", result.pk, by=by).json()["breakdown"]
    assert len(groups) > 1
    assert sum(group["pairs"] for group in groups) == world.derived.size


def test_a_groups_figure_is_rho_on_its_pairs(world):
    entry = world.enter("Good", noisy(1))
    predicted, rows = entry.predictions.get(dataset=world.german).scores, world.german.rows()
    verbs = [index for index, row in enumerate(rows) if row.pos == "V"]
    gold = [float(rows[index].score) for index in verbs]
    _, group = world.get("api-result", world.result(entry).pk).json()["breakdown"]
    assert (group["label"], group["people"]) == ("V", pytest.approx(np.mean(gold)))
    assert group["value"] == pytest.approx(stats.spearmanr(gold, predicted[verbs])[0])


def test_the_worst_error_comes_first_and_an_unknown_pair_is_no_error(world):
    result = world.result(world.enter("Nearly", dog_wrong))
    found = world.get("api-result", result.pk).json()
    lowest = float(min(row.score for row in world.german.rows()))
    assert (found["too_low"][0]["word1"], found["too_low"][0]["model"]) == ("Hund", lowest)
    assert "Eiche" not in str(found)
    assert "Eiche" in world.get("result", result.pk).text


def test_two_models_are_compared_by_a_paired_test(world):
    good, poor = (world.result(world.enter(f"{n}", noisy(n))) for n in (0.3, 5))
    found = world.get("api-comparison", good.pk, poor.pk).json()
    assert found["difference"] == pytest.approx(good.value - poor.value)
    assert 0 < found["interval"][0] < found["difference"]
    assert found["p_value"] < 0.01
    assert "B is better" in world.get("comparison", poor.pk, **{"with": good.pk}).text
    elsewhere = world.result(poor.entry, world.english)
    assert world.get("api-comparison", good.pk, elsewhere.pk).status_code == 400


def test_a_model_that_knows_nothing_has_pages_too(world):
    blank = world.result(world.enter("Blank", lambda gold: gold.scores * np.nan))
    other = world.result(world.enter("Good", noisy(1)))
    assert world.get("api-result", blank.pk).json()["result"]["score"]["value"] is None
    assert world.get("api-comparison", blank.pk, other.pk).json()["p_value"] is None
    assert "cannot be tested" in world.get("comparison", blank.pk).text
    assert "undefined" in world.get("result", blank.pk).text


def test_a_result_names_its_release_model_settings_seed_and_software(world):
    entry = world.enter("CLEAR", noisy(1), settings={"seed": 17, "epochs": 3})
    page = world.get("result", world.result(entry).pk).text
    for fact in ("de v1", world.german.content_hash, "epochs=3", "<dd>17</dd>", "LexGrade 0.1.0"):
        assert fact in page
