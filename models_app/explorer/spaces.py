from lexcore.entailment.explore import open_space
from lexcore.entailment.scoring import SpaceModel
from lexcore.errors import InputError
from models_app.models import TrainedModel
from models_app.storage import local_folder


def space_of(model: TrainedModel) -> SpaceModel:
    if not model.definition.has_space:
        raise InputError(f"{model} has no vector space.")
    if not model.ready_at:
        raise InputError(f"{model} is not trained yet.")
    return open_space(local_folder(model.folder))
