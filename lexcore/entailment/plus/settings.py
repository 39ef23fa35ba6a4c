from dataclasses import dataclass

from lexcore.entailment.settings import LearSettings
from lexcore.models.settings import setting


@dataclass(frozen=True)
class PlusSettings(LearSettings):
    epochs: int = setting(1, "Epochs", "Passes over all constraints.", minimum=1, maximum=1000)
    input_share: float = setting(
        0.35,
        "Share of the input vectors",
        "How much of the similarity comes from the vectors as they were before training.",
        minimum=0,
        maximum=1,
    )
    generality_weight: float = setting(
        0.8,
        "Weight of generality",
        "The power to which the specialised lengths are raised.",
        minimum=0,
        maximum=4,
    )
