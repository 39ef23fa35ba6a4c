from pathlib import Path

from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import LearSettings
from lexcore.entailment.specialisation import train_lear
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(
    inputs: Inputs, settings: LearSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    return train_lear(inputs, settings, progress, checkpoint_dir).trained()


KIND = Kind(
    name="lear",
    title="LEAR",
    description="Specialises the source language's vectors alone.",
    settings=LearSettings,
    train=train,
    load=SpaceModel.load,
    needs=("vectors", "constraints"),
    accepts=("wordnet", "benchmark"),
    has_space=True,
)
