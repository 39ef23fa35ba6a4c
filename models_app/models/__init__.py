from models_app.models.aligner import Aligner, Extension, SplitCorrection, Verdict
from models_app.models.job import Job, Worker
from models_app.models.resource import Resource, SharedResource
from models_app.models.trained import Sweep, TrainedModel

__all__ = [
    "Aligner",
    "Extension",
    "Job",
    "Resource",
    "SharedResource",
    "SplitCorrection",
    "Sweep",
    "TrainedModel",
    "Verdict",
    "Worker",
]
