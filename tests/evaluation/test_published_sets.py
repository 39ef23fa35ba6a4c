import pytest

from annotation.files.published import import_benchmarks
from evaluation.leaderboard.references import citations, yardsticks
from evaluation.leaderboard.standings import load_board
from evaluation.models import Part
from evaluation.scoring.columns import make_columns
from evaluation.scoring.gold import Gold
from evaluation.sheets.facts import data_sheet
from lexcore.benchmarks import binary_set
from lexcore.metrics.scoring import best_threshold
from lexcore.models import load_model
from models_app.storage import local_folder
from tests.evaluation.world import spelling_model
from tests.jobs import run_jobs
from tests.needs import public_data


@pytest.fixture(autouse=True)
def mirror(monkeypatch):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))


def test_papers_are_cited_only_on_the_published_pairs_and_never_as_measured(cast):
    study = import_benchmarks(by=cast.admin)
    english, german = study.datasets.all()[:2]
    german.content[0][5] = [0, 1]
    german.save()
    for dataset in (english, german):
        make_columns(Gold(dataset))
    board = load_board(study, Part.RANDOM)
    assert board.columns[0].size == 655
    assert {row.name: row.values for row in citations(board)} == {
        "Human Mean-IAA, all pairs": [0.864, None],
        "Fine-tuned RoBERTa-large": [0.828, None],
    }
    measured = {row.key: row.values for row in yardsticks(load_board(study, Part.ALL))}
    assert "human" not in measured
    assert measured["ceiling"] == [pytest.approx(0.97, abs=0.01), None]
    assert (
        dict(dict(data_sheet(english))["Agreement"])["Mean-IAA, as its authors report"] == "0.864"
    )
    assert measured["copy"][1] == pytest.approx(0.80, abs=0.01)


def test_a_model_that_covers_french_gets_its_accuracy_on_the_binary_sets(world, tmp_path):
    model = spelling_model(world, tmp_path, ["en", "fr"])
    run_jobs()
    board = world.board(part="binary")
    assert [column["name"] for column in board["columns"]] == ["fr-hypo", "fr-cohyp"]
    scorer = load_model(local_folder(model.folder))
    train, test = binary_set("fr-cohyp", "train"), binary_set("fr-cohyp", "test")
    said = scorer.score(test.pairs) > best_threshold(train.labels, scorer.score(train.pairs))
    figure = board["standings"][0]["figures"][1]
    assert figure["value"] == pytest.approx((said == test.labels).mean())
    assert board["citations"][0]["values"] == [0.821, 0.885]
    assert "Against co-hyponyms" in world.get("leaderboard", part="binary").text
    assert "Accuracy" in world.get("result", figure["result"]).text
    assert world.get("api-result", figure["result"]).json()["result"]["column"]["dataset"] is None
    assert "fr-hypo" in world.get("api-leaderboard-table", "csv", part="binary").getvalue().decode()
