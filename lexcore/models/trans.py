from pathlib import Path

from lexcore.entailment.pair_lists import fetch_resources
from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import LearSettings
from lexcore.entailment.specialisation import train_lear, translate
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(
    inputs: Inputs, settings: LearSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    fetch_resources(inputs, progress)
    lear = train_lear(inputs, settings, progress, checkpoint_dir)
    return translate(lear, inputs, settings, progress)


KIND = Kind(
    name="trans",
    title="TRANS",
    description="Translates each word into the source language, and scores the pair with LEAR.",
    settings=LearSettings,
    train=train,
    load=SpaceModel.load,
    needs=("vectors", "constraints", "dictionaries"),
    accepts=("wordnet", "benchmark"),
    has_space=True,
)
