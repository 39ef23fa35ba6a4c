"""From a model's recipe to its `Inputs`. This is all of a study that training gets to see."""

from pathlib import Path

from annotation.models import EditionPair, Study
from annotation.releases.secrecy import secret_positions
from lexcore.errors import InputError
from lexcore.models import ConstraintFile, Dictionary, Inputs, RatedPair
from lexcore.splits import TRAINING_PARTS
from lexcore.tables import read_word_pairs
from lexcore.words import Pair, WordPair
from models_app.models import Resource, TrainedModel
from models_app.storage import local_file
from models_app.training.options import CONSTRAINTS, DICTIONARIES, VECTORS, WORDNET, options_of

# A real dictionary holds many of a study's translations, but it also holds much else.
OWN_SHARE = 0.95
OWN_ENTRIES = 20


def build_inputs(model: TrainedModel) -> Inputs:
    study, recipe, options = model.study, model.recipe, options_of(model.study)
    if not options.keys() >= set(model.recipe_keys):
        raise InputError("A file that this model needs has been removed. Train a new model.")

    def location(key: str) -> Path | str:
        upload = options[key].upload
        return local_file(upload.file) if upload else options[key].source

    vectors, dictionaries = recipe.get(VECTORS, {}), recipe.get(DICTIONARIES, [])
    for key in dictionaries:
        if upload := options[key].upload:
            _refuse_own_translations(upload)
    source_first = sorted(vectors, key=lambda tag: (tag != study.source_language, tag))
    return Inputs(
        vectors={language: str(location(vectors[language])) for language in source_first},
        wordnet=WORDNET in recipe.get(CONSTRAINTS, []),
        constraints=[
            ConstraintFile(upload.role, upload.language, local_file(upload.file))
            for key in recipe.get(CONSTRAINTS, [])
            if (upload := options[key].upload)
        ],
        dictionaries=[Dictionary(options[key].language, location(key)) for key in dictionaries],
        benchmark=_benchmark(study),
        ratings=_training_ratings(model) if model.split else [],
    )


def settled_translations(study: Study, language: str) -> list[WordPair]:
    """Each source word with its translation in each settled pair."""
    settled = EditionPair.objects.filter(
        edition__study=study, edition__language=language, state=EditionPair.State.SETTLED
    ).order_by("source__position")
    sides = (settled.values_list(f"source__{side}", side) for side in WordPair._fields)
    return [WordPair(*words) for side in sides for words in side]


def _benchmark(study: Study) -> list[Pair]:
    """The pairs that the model is or will be scored on, with no score and no link between them."""
    settled = EditionPair.objects.filter(edition__study=study, state=EditionPair.State.SETTLED)
    pairs = {
        Pair(word1, language, word2, language)
        for word1, word2, language in settled.values_list("word1", "word2", "edition__language")
    }
    for dataset in study.datasets.filter(superseded=False):
        pairs.update(row.pair._replace(pos="") for row in dataset.rows())
    return sorted(pairs)


def _training_ratings(model: TrainedModel) -> list[RatedPair]:
    study = model.study
    in_training = study.pairs.filter(**{f"{model.split}_split__in": TRAINING_PARTS})
    # A model that had learnt the other split's hidden test scores would give them away.
    allowed = set(in_training.values_list("position", flat=True)) - secret_positions(study)
    datasets = study.datasets.filter(pk__in=model.recipe["datasets"])
    return [
        RatedPair(row.pair, float(row.score), str(row.sources[0]))
        for dataset in sorted(datasets, key=lambda d: (d.lang1 != study.source_language, d.lang1))
        for row in dataset.rows()
        if row.sources and allowed.issuperset(row.sources)
    ]


def _refuse_own_translations(dictionary: Resource) -> None:
    """They would tell the model which sense each of the study's words has."""
    study = dictionary.study
    own = {pair.key() for pair in settled_translations(study, dictionary.language)}
    if len(own) < OWN_ENTRIES:
        return
    languages = (study.source_language, dictionary.language)
    pairs = read_word_pairs(local_file(dictionary.file), languages=languages)
    entries = {pair.key() for pair in pairs}
    if len(entries & own) >= max(OWN_SHARE * len(entries), OWN_ENTRIES):
        raise InputError(
            f"{dictionary} is this study's own translations, which must not feed a model that is "
            "scored on the study. Use a dictionary that was made without them."
        )
