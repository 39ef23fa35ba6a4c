from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.specialisation import train_clear
from lexcore.models import Kind

KIND = Kind(
    name="clear",
    title="CLEAR",
    description=(
        "The model of Vulić, Ponzetto and Glavaš (2019). Specialises two or more languages in one "
        "space, where direction gives similarity and length gives generality."
    ),
    settings=ClearSettings,
    train=train_clear,
    load=SpaceModel.load,
    needs=("vectors", "constraints"),
    accepts=("wordnet", "dictionaries", "benchmark"),
    has_space=True,
)
