from evaluation.leaderboard.standings import load_board
from evaluation.models import Part, Result
from lexgrade.sample.study import open_sample
from models_app.training.rules import request_training
from tests.jobs import run_jobs


def test_it_trains_with_no_download_and_is_ranked_on_its_own_test_part_alone(cast):
    study = open_sample(cast.admin)
    (model,) = request_training("grader", by=study.members.get(user=cast.admin))
    run_jobs()

    results = Result.objects.filter(entry__model=model)
    assert [result.column.part for result in results] == [Part.RANDOM] * 3
    assert all(result.coverage == 1 and result.value > 0.6 for result in results)
    assert [track.key for track in load_board(study, Part.RANDOM).tracks] == ["ratings"]
