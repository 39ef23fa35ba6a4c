"""From an aligner's recipe to its corpora and dictionary. For jobs only: this loads SciPy."""

from pathlib import Path

from lexcore.entailment.pair_lists import translations
from lexcore.models import Dictionary
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.loading import Texts, load_direction
from lexcore.morphemes.public import corpus_folder
from lexcore.morphemes.settings import Settings
from lexcore.progress import Progress
from models_app.aligners.sources import BUILT_IN
from models_app.aligners.splits import corrections_of
from models_app.models import Aligner
from models_app.storage import local_file
from models_app.training.options import file_key


def load_aligner_inputs(aligner: Aligner, progress: Progress) -> Direction:
    progress("Reading the dictionary", 0, 0)
    uploads: dict[str, Path] = {file_key(f): local_file(f.file) for f in aligner.files.all()}
    source, target = aligner.languages

    def texts(side: str, language: str) -> Texts:
        (corpus,), (affixes,) = (aligner.recipe[f"{side}_{name}"] for name in ("corpus", "affixes"))
        return Texts(
            language,
            uploads.get(corpus) or corpus_folder(corpus, language, progress),
            None if affixes == BUILT_IN else uploads.get(affixes, affixes),
            corrections_of(aligner.study, language, aligner.last_correction),
        )

    dictionaries = (
        Dictionary(target, uploads.get(key, key)) for key in aligner.recipe["dictionaries"]
    )
    pairs = [pair for dictionary in dictionaries for pair in translations(dictionary, source)]
    sides = texts("source", source), texts("target", target)
    return load_direction(*sides, pairs, Settings(**aligner.settings), progress)
