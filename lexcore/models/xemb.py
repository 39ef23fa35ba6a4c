from lexcore.entailment.mapping import MappingSettings, train_xemb
from lexcore.entailment.scoring import SpaceModel
from lexcore.models import Kind

KIND = Kind(
    name="xemb",
    title="XEMB",
    description="The cosine after each language's vectors are rotated onto the source language's.",
    settings=MappingSettings,
    train=train_xemb,
    load=SpaceModel.load,
    needs=("vectors", "dictionaries"),
    accepts=("benchmark",),
    has_space=True,
)
