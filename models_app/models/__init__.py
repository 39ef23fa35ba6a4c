from models_app.models.job import Job, Worker
from models_app.models.resource import Resource, SharedResource
from models_app.models.trained import Sweep, TrainedModel

__all__ = ["Job", "Resource", "SharedResource", "Sweep", "TrainedModel", "Worker"]
