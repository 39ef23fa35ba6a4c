from pathlib import Path

from lexcore.entailment.plus.model import PlusModel
from lexcore.entailment.plus.settings import PlusSettings
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(
    inputs: Inputs, settings: PlusSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    from lexcore.entailment.plus.training import train_plus

    return train_plus(inputs, settings, progress, checkpoint_dir)


KIND = Kind(
    name="clear-plus",
    title="CLEAR plus",
    description=(
        "CLEAR with weighted senses and translations, and a learned map that specialises words "
        "outside all constraints. The best of the models that see no ratings."
    ),
    settings=PlusSettings,
    train=train,
    load=PlusModel.load,
    needs=("vectors", "constraints"),
    accepts=("wordnet", "dictionaries", "benchmark"),
    has_space=True,
)
