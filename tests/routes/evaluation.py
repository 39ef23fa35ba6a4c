from tests.evaluation.world import make_world, noisy
from tests.routes.rule import ANYONE, MANAGER, TEAM, Rule, same

READ_BY_THE_TEAM = """
    leaderboard rescore submit model-results entry result comparison data-sheet api-leaderboard
    api-leaderboard-table api-leaderboard-chart api-rescore api-pairs-to-predict api-entries
    api-result api-comparison api-result-scatter api-result-predictions api-data-sheet
    api-data-sheet-file
"""
RULES = {
    **same(Rule(TEAM), READ_BY_THE_TEAM),
    "published": Rule(ANYONE),
    "api-published": Rule(ANYONE),
    "hidden-scores": Rule(MANAGER),
    "api-hidden-scores": Rule(MANAGER),
    "withdraw-entry": Rule(MANAGER),
    "api-entry": Rule(TEAM, writers=MANAGER),
}


def arguments(cast):
    return arguments_in(make_world(cast))


def arguments_in(world):
    first, second = (world.enter(f"Noise {noise}", noisy(noise)) for noise in (1, 2))
    return {
        "dataset_id": world.german.pk,
        "model_id": first.model_id,
        "entry_id": world.submit(world.answers(world.german), who="manager").json()["entry"]["id"],
        "result_id": world.result(first).pk,
        "other_id": world.result(second).pk,
        "extension": "csv",
        "chart": "ranking",
    }
