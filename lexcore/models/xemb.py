from pathlib import Path

from lexcore.entailment.mapping import MappingSettings, train_xemb
from lexcore.entailment.scoring import SpaceModel
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(inputs: Inputs, settings: MappingSettings, progress: Progress, _: Path | None) -> Trained:
    return train_xemb(inputs, settings, progress).trained()


KIND = Kind(
    name="xemb",
    title="XEMB",
    description="The cosine after each language's vectors are rotated onto the source language's.",
    settings=MappingSettings,
    train=train,
    load=SpaceModel.load,
    needs=("vectors", "dictionaries"),
    accepts=("benchmark",),
    has_space=True,
)
