from pathlib import Path

from lexcore.entailment.input_space import file_notes, input_model, load_languages
from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.settings import VectorSettings
from lexcore.models import Inputs, Kind, Trained
from lexcore.progress import Progress


def train(inputs: Inputs, settings: VectorSettings, progress: Progress, _: Path | None) -> Trained:
    vectors = load_languages(inputs.vectors, (), inputs.benchmark, settings.max_words, progress)
    return Trained(input_model(inputs.vectors, vectors), notes=file_notes(vectors))


KIND = Kind(
    name="distributional",
    title="Input vectors",
    description="The cosine of the vectors as they are: the baseline with no specialisation.",
    settings=VectorSettings,
    train=train,
    load=SpaceModel.load,
    needs=("vectors",),
    accepts=("benchmark",),
    has_space=True,
)
