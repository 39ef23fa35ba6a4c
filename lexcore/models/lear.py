from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import LearSettings
from lexcore.entailment.specialisation import train_lear
from lexcore.models import Kind

KIND = Kind(
    name="lear",
    title="LEAR",
    description="Specialises the source language's vectors alone.",
    settings=LearSettings,
    train=train_lear,
    load=SpaceModel.load,
    needs=("vectors", "constraints"),
    accepts=("wordnet", "benchmark"),
    has_space=True,
)
