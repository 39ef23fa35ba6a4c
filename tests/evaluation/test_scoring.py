from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from annotation.models import Decision
from annotation.releases.rules import release_scores
from annotation.settling import settle
from evaluation.models import Prediction, Result
from evaluation.scoring.queue import enter_model
from evaluation.scoring.rules import score_study
from lexcore import __version__
from lexcore.models import load_model
from models_app.models import Job
from models_app.storage import local_folder
from tests.evaluation.world import noisy, spelling_model
from tests.jobs import run_jobs


def release_german_again(world):
    scores = {row.sources[0]: row.score / 2 + Fraction(3, 2) for row in world.german.rows()}
    release_scores(world.cast.german, scores, by=world.cast.manager)
    run_jobs()
    return world.study.datasets.get(lang1="de", lang2="de", superseded=False)


@pytest.fixture
def model(world, tmp_path):
    return spelling_model(world, tmp_path)


def test_a_new_model_is_scored_on_every_data_set_by_one_short_job(world, model):
    enter_model(model)
    assert [job.queue for job in Job.objects.filter(state="queued")] == ["short"]
    assert world.board()["scoring"]
    run_jobs()
    board = world.board()
    assert not board["scoring"]
    assert all(board["standings"][0]["figures"])
    assert {result.software for result in model.entry.results.all()} == {__version__}


def test_the_figure_is_that_of_the_stored_model(world, model):
    run_jobs()
    rows = world.german.rows()
    predicted = load_model(local_folder(model.folder)).score([row.pair for row in rows])
    expected = stats.spearmanr([float(row.score) for row in rows], predicted)[0]
    assert world.result(model.entry).value == pytest.approx(expected)


def test_scoring_again_changes_nothing(world, model):
    run_jobs()
    before = list(Result.objects.values()), Prediction.objects.count()
    score_study(world.study)
    assert (list(Result.objects.values()), Prediction.objects.count()) == before


def test_a_new_release_is_scored_for_models_and_submissions_and_the_old_one_stays(world, model):
    world.submit(world.answers(world.german))
    run_jobs()
    release_german_again(world)
    board = world.board()
    assert [column["name"] for column in board["columns"]] == ["en v1", "de v2", "en-de v1.2"]
    figures = {row["name"]: row["figures"][1]["value"] for row in board["standings"]}
    assert figures["Mine"] == pytest.approx(1)
    assert figures["Spelling"] is not None
    assert len(world.board(dataset=world.german.pk)["standings"]) == 2


def test_a_broken_model_is_named_and_keeps_no_other_off_the_board(world, model):
    broken = world.study.trained_models.create(
        name="Lost", kind="clear", languages=["en"], folder="models/lost", by=model.by
    )
    enter_model(broken)
    run_jobs()
    assert [row["name"] for row in world.board()["standings"]] == ["Spelling"]
    assert "Lost could not be scored" in world.get("leaderboard").text
    world.publish()
    assert "Lost" not in world.get("leaderboard", who="stranger").text
    broken.folder = model.folder
    broken.save()
    world.get("leaderboard").client.post(world.url("rescore"))
    run_jobs()
    assert len(world.board()["standings"]) == 2


def test_a_row_follows_its_models_name_and_goes_with_it(world):
    model = world.enter("Before", noisy(1)).model
    model.name = "After"
    model.save()
    assert world.board()["standings"][0]["name"] == "After"
    model.delete()
    assert world.board()["standings"] == []


def test_a_test_pair_worded_like_a_training_pair_of_any_release_is_left_out(world):
    pairs = world.cast.pairs()
    train, test = (next(p for p in pairs if p.source.random_split == s) for s in ("train", "test"))
    words, by = train.words, world.cast.manager
    settle(train, words._replace(word1="Neu"), kind=Decision.Kind.IMPORTED, by=by)
    settle(test, words, kind=Decision.Kind.IMPORTED, by=by)
    again = release_german_again(world)
    before, after = (each.columns.get(part="random") for each in (world.german, again))
    assert set(before.rows) - set(after.rows) == {pairs.index(test)}


def test_a_derived_set_is_resampled_by_source_pair(world):
    entry = world.enter("Same for both crossings", source_noise)
    result = world.result(entry, world.derived)
    rows = world.derived.rows()
    assert len(rows) == 2 * len({row.sources for row in rows})
    replicates = np.frombuffer(result.replicates, "<f4")
    by_pair = 1 / np.sqrt(len(rows) / 2)
    assert replicates.std() == pytest.approx(by_pair, rel=0.2)


def source_noise(gold):
    noise = np.random.default_rng(0).normal(size=100)
    return np.array([noise[row.sources[0]] for row in gold.rows])
