from pathlib import Path

from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.specialisation import train_clear
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(
    inputs: Inputs, settings: ClearSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    return train_clear(inputs, settings, progress, checkpoint_dir).trained()


KIND = Kind(
    name="clear",
    title="CLEAR",
    description=(
        "The model of Vulić, Ponzetto and Glavaš (2019). Specialises two or more languages in one "
        "space, where direction gives similarity and length gives generality."
    ),
    settings=ClearSettings,
    train=train,
    load=SpaceModel.load,
    needs=("vectors", "constraints"),
    accepts=("wordnet", "dictionaries", "benchmark"),
    has_space=True,
)
