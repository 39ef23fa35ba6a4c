from models_app.catalogue.rules import fetch_public
from models_app.training.rules import request_training
from tests.models_app.material import upload_material
from tests.routes.rule import ADMIN, MANAGER, SIGNED_IN, TEAM, Rule, same

_FOR_THE_TEAM = """
    models train model export-model remove-model explore resources remove-resource jobs cancel-job
    retry-job api-training-options api-models api-model api-export-model api-sweep-models
    api-explore api-resources api-resource api-jobs api-job api-cancel-job api-retry-job
    cancel-sweep api-cancel-sweep
"""
_FOR_ADMINISTRATORS = """
    get-benchmarks fetch-public withdraw-shared api-get-benchmarks api-fetched api-one-fetched
"""
RULES = {
    **same(Rule(TEAM), _FOR_THE_TEAM),
    **same(Rule(ADMIN), _FOR_ADMINISTRATORS),
    **same(Rule(SIGNED_IN), "api-catalogue api-model-kinds api-workers"),
    **same(Rule(MANAGER), "sample-pairs api-sample-pairs"),
    "catalogue": Rule(SIGNED_IN, writers=ADMIN),
    "study-catalogue": Rule(TEAM, writers=frozenset({"an admin in the team"})),
}


def arguments(cast):
    resource, *_ = upload_material(cast)
    model, _ = request_training("clear", by=cast.researcher, seeds=2)
    return {
        "model_id": model.pk,
        "job_id": model.job_id,
        "sweep_id": model.sweep_id,
        "resource_id": resource.pk,
        "name": "wordnet",
        "shared_id": fetch_public("wordnet", by=cast.admin).pk,
    }
