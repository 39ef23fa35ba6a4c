"""Training a model inside a job, and reading it back."""

from pathlib import Path
from tempfile import TemporaryDirectory

from lexcore.models import Inputs, Scorer, load_model, train_model
from models_app.jobs.run import Run
from models_app.models import TrainedModel
from models_app.products import finishing
from models_app.signals import model_ready
from models_app.storage import local_folder


def train_and_store(run: Run, model: TrainedModel, inputs: Inputs) -> None:
    """Train, going on from the last checkpoint if there is one, and finish the job."""
    checkpoints = run.folder / "checkpoints"
    checkpoints.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=run.folder) as drafts:
        draft = Path(drafts) / "model"
        info = train_model(model.kind, inputs, model.settings, draft, run.progress, checkpoints)
        model.settings, model.languages, model.badges = info.settings, info.languages, info.badges
        model.figures, model.notes = list(info.figures.items()), info.notes
        model.software = info.software
        run.progress("Storing the model", 0, 0)
        with finishing(run, model, "models", draft):
            model.refresh_from_db(fields=["name"])  # It may have been renamed meanwhile.
            model.save()
            model_ready.send(TrainedModel, model=model)


def load_trained(model: TrainedModel) -> Scorer:
    """For jobs only: a scorer may load torch."""
    return load_model(local_folder(model.folder))
