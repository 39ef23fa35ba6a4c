from dataclasses import dataclass
from pathlib import Path

from lexcore.grader.readers import SIZES
from lexcore.models import Inputs, Kind, Scorer, Trained, setting
from lexcore.models.settings import seed_setting
from lexcore.progress import Progress


@dataclass(frozen=True)
class GraderSettings:
    language_models: str = setting(
        "auto",
        "Language models",
        "They read each pair, and add much. Large is a download of 3.7 GB, small of 1 GB. Auto "
        "takes the largest that can be had if the vectors come from the model hub, else none.",
        choices=SIZES,
    )
    seed: int = seed_setting()


def train(
    inputs: Inputs, settings: GraderSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    from lexcore.grader.training import train_grader

    return train_grader(inputs, settings.language_models, settings.seed, progress)


def load(folder: Path) -> Scorer:
    from lexcore.grader.model import Grader

    return Grader.load(folder)


KIND = Kind(
    name="grader",
    title="Grader",
    description="Learns from the ratings collected so far, so it improves as a study grows.",
    settings=GraderSettings,
    train=train,
    load=load,
    needs=("vectors", "ratings"),
    accepts=("wordnet", "constraints", "dictionaries", "benchmark"),
)
