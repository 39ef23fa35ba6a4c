from typing import Any

from lexcore.errors import InputError
from models_app.explorer.looking import look
from models_app.explorer.spaces import space_of
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models import TrainedModel
from models_app.models.job import Queue


@job_kind("explore", Queue.SHORT)
def look_at_new_words(run: Run, model_id: int, words: list[list[str]]) -> dict[str, Any]:
    model = TrainedModel.objects.filter(pk=model_id).first()
    if model is None:
        raise InputError("The model has been removed.")
    run.progress("Embedding the new word", 0, 0)
    return look(space_of(model), [(language, word) for language, word in words])
