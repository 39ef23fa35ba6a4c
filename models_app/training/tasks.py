from models_app.jobs.kinds import job_kind
from models_app.jobs.run import Run
from models_app.models.job import Queue
from models_app.training.inputs import build_inputs
from models_app.training.storing import train_and_store


@job_kind("train", Queue.LONG)
def train(run: Run) -> None:
    run.progress("Gathering the inputs", 0, 0)
    model = run.job.trained_model
    train_and_store(run, model, build_inputs(model))
