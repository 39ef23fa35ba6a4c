from dataclasses import replace

from lexcore.errors import InputError
from lexcore.models.inputs import StoredAligner
from models_app.aligners.verdicts import verdicts_of
from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models import Aligner
from models_app.models.job import Queue
from models_app.products import finishing
from models_app.signals import aligner_ready
from models_app.storage import local_folder
from models_app.training.inputs import build_inputs
from models_app.training.storing import train_and_store


@job_kind("align", Queue.LONG)
def align(run: Run) -> None:
    from lexcore.morphemes.checks import check_morphemes
    from lexcore.morphemes.storing import store_alignment
    from models_app.aligners.loading import load_aligner_inputs

    aligner, draft = run.job.aligner, run.folder / "aligner"
    direction = load_aligner_inputs(aligner, run.progress)
    check_morphemes(direction)
    aligner.sizes = store_alignment(direction, aligner.method, draft, run.progress)
    with finishing(run, aligner, "aligners", draft):
        aligner.save(update_fields=["sizes", "folder", "ready_at"])
        aligner_ready.send(Aligner, aligner=aligner)


@job_kind("train-aligned", Queue.LONG)
def train_aligned(run: Run) -> None:
    run.progress("Gathering the inputs", 0, 0)
    model = run.job.trained_model
    if not (aligner := model.extension.aligner):
        raise InputError("The aligner that this model needs has been removed.")
    stored = StoredAligner(local_folder(aligner.folder), verdicts_of(aligner, aligner.language))
    train_and_store(run, model, replace(build_inputs(model), aligners=[stored]))
