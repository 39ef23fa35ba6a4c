from dataclasses import replace
from pathlib import Path

from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.specialisation import train_clear
from lexcore.models import Inputs, Trained, clear
from lexcore.progress import Progress


def train(
    inputs: Inputs, settings: ClearSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    result = train_clear(inputs, settings, progress, checkpoint_dir)
    return replace(result, model=replace(result.model, asymmetric=False))


KIND = replace(
    clear.KIND,
    name="clear-cos",
    title="CLEAR, cosine only",
    description="CLEAR's space scored without the vectors' lengths, to show what they add.",
    train=train,
)
