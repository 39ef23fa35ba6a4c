from statistics import fmean, stdev

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from scipy import stats

from lexcore.agreement import Ratings, measure_agreement
from tests.evaluation.world import noisy


def first_figures(board):
    return {row["name"]: row["figures"][0] for row in board["standings"]}


def test_each_figure_is_rho_on_all_pairs_with_unknown_ones_at_the_median(world):
    predicted = {}

    def forgetful(gold):
        predicted[gold.dataset] = np.where(np.arange(len(gold.rows)) % 4, noisy(1)(gold), np.nan)
        return predicted[gold.dataset]

    world.enter("Forgetful", forgetful)
    board = world.board()
    assert [column["name"] for column in board["columns"]] == ["en v1", "de v1", "en-de v1.1"]
    for figure, (dataset, scores) in zip(
        board["standings"][0]["figures"], predicted.items(), strict=True
    ):
        gold, known = np.array([float(row.score) for row in dataset.rows()]), ~np.isnan(scores)
        filled = np.where(known, scores, np.nanmedian(scores))
        assert figure["value"] == pytest.approx(stats.spearmanr(gold, filled)[0])
        assert figure["covered_value"] == pytest.approx(
            stats.spearmanr(gold[known], scores[known])[0]
        )
        assert figure["coverage"] == known.mean()
        assert figure["interval"][0] < figure["value"] < figure["interval"][1]


def test_rows_are_ranked_with_the_undefined_last_and_the_leaders_equals_marked(world):
    world.enter("Constant", lambda gold: np.ones(len(gold.rows)))
    world.enter("Backwards", lambda gold: -gold.scores)
    world.enter("Good", noisy(0.8, seed=1))
    world.enter("As good", noisy(0.8, seed=2))
    figures = first_figures(world.board())
    assert list(figures)[2:] == ["Backwards", "Constant"]
    assert [figure["rank"] for figure in figures.values()] == [1, 2, 3, None]
    assert [figure["with_leader"] for figure in figures.values()] == [True, True, False, False]
    assert ">undefined<" in world.get("leaderboard").text


def test_any_column_can_order_the_rows(world):
    world.enter("English only", noisy(0.1), languages=["en"])
    world.enter("Both", noisy(2))
    board = world.board()
    assert list(first_figures(board)) == ["English only", "Both"]
    assert board["standings"][0]["figures"][1:] == [None, None]
    assert list(first_figures(world.board(sort=board["columns"][1]["id"]))) == [
        "Both",
        "English only",
    ]


def test_the_columns_can_be_cut_to_one_kind_of_set(world):
    assert [column["name"] for column in world.board(kind="derived")["columns"]] == ["en-de v1.1"]


def test_a_model_trained_on_ratings_has_its_own_track_on_its_own_split_only(world):
    world.enter("Plain", noisy(3))
    world.enter("Learner", noisy(0.1), split="random")
    assert list(first_figures(world.board())) == ["Plain"]
    assert list(first_figures(world.board(part="lexical"))) == ["Plain"]
    board = world.board(part="random")
    assert [(row["track"], row["figures"][0]["rank"]) for row in board["standings"]] == [
        ("no-ratings", 1),
        ("ratings", 1),
    ]
    assert board["columns"][0]["size"] == world.study.pairs.filter(random_split="test").count()


def test_a_sweep_is_one_row_for_each_value_with_mean_and_spread_over_seeds(world):
    sweep = world.study.sweeps.create(name="CLEAR", setting="epochs")
    runs = [
        world.enter(f"{n}", noisy(2, n), sweep=sweep, settings={"seed": n, "epochs": 1 + n // 3})
        for n in range(6)
    ]
    figures = first_figures(world.board())
    assert sorted(figures) == ["CLEAR, epochs 1", "CLEAR, epochs 2"]
    values = [world.result(run, world.english).value for run in runs[:3]]
    figure = figures["CLEAR, epochs 1"]
    assert (figure["value"], figure["spread"]) == pytest.approx((fmean(values), stdev(values)))
    assert figure["runs"] == 3
    assert list(world.get("entry", runs[0].pk).context["other_runs"]) == runs[1:3]


def test_people_the_ceiling_and_copying_the_source_stand_beside_the_models(world):
    rows = {row["key"]: row["values"] for row in world.board()["yardsticks"]}
    positions, names, scores = zip(*world.german.release.content["ratings"], strict=True)
    ratings = Ratings.of(np.unique(names, return_inverse=True)[1], positions, scores)
    assert rows["human"][1:] == [pytest.approx(measure_agreement(ratings).mean.value), None]
    assert rows["human"][1] < rows["ceiling"][1] <= 1
    source = list(world.study.pairs.values_list("score", flat=True))
    copied = stats.spearmanr(source, [float(row.score) for row in world.german.rows()])[0]
    assert rows["copy"][:2] == [None, pytest.approx(copied)]
    assert world.board()["citations"] == []
    intervals = {row["key"]: row["intervals"] for row in world.board()["yardsticks"]}
    assert intervals["human"][1] == pytest.approx(measure_agreement(ratings).mean.interval)
    assert intervals["ceiling"][1][0] < rows["ceiling"][1] < intervals["ceiling"][1][1] <= 1
    assert intervals["copy"][1][0] < copied < intervals["copy"][1][1]
    assert "{:.3f} to {:.3f}".format(*intervals["human"][1]) in world.get("leaderboard").text


def test_more_models_make_no_more_queries(world):
    def queries():
        with CaptureQueriesContext(connection) as made:
            world.get("leaderboard")
        return len(made)

    world.enter("First", noisy(1))
    world.get("leaderboard")
    few = queries()
    for number in range(3):
        world.enter(f"Model {number}", noisy(1, number))
    assert queries() == few


@pytest.mark.parametrize("query", [{"part": "x"}, {"sort": "9" * 30}, {"dataset": "\0"}])
def test_a_wrong_address_is_refused(world, query):
    assert world.get("leaderboard", **query).status_code == 400
    assert world.get("api-leaderboard", **query).status_code == 400


def test_a_published_leaderboard_needs_no_account(world):
    entry = world.enter("Good", noisy(1))
    assert world.get("leaderboard", who="stranger").status_code == 302
    assert world.study.name not in world.get("leaderboard").client.get("/published/").text
    world.publish()
    page = world.get("leaderboard", who="stranger")
    assert "Good" in page.text
    assert world.url("leaderboard") in page.client.get("/published/").text
    assert page.client.get("/api/published/").json()["results"][0]["languages"] == ["en", "de"]
    assert world.get("result", world.result(entry).pk, who="stranger").status_code == 200
    assert world.get("data-sheet", world.german.pk, who="stranger").status_code == 200
