from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lexcore.entailment.lexicon import gather
from lexcore.entailment.pair_lists import fetch_resources, translations
from lexcore.entailment.settings import ClearSettings
from lexcore.entailment.specialisation import train_clear
from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.models import Dictionary, Inputs, Trained, clear
from lexcore.models.inputs import StoredAligner
from lexcore.morphemes.extension import extend_dictionary
from lexcore.morphemes.lexicon import Lexicon, stored_languages
from lexcore.progress import Progress
from lexcore.tables import write_table
from lexcore.words import WordPair, word_key


def train(
    inputs: Inputs, settings: ClearSettings, progress: Progress, checkpoint_dir: Path | None
) -> Trained:
    fetch_resources(inputs, progress)
    source, dictionaries, notes = inputs.languages[0], list(inputs.dictionaries), []
    constrained = gather(replace(inputs, dictionaries=()), progress).numbers
    words = {word for lang, word in (name.split("\t") for name in constrained) if lang == source}
    progress("Extending the dictionary", 0, 0)
    with TemporaryDirectory() as folder:
        for number, aligner in enumerate(inputs.aligners):
            language, added, note = _extend(inputs, aligner, words)
            notes.append(note)
            if added:
                path = Path(folder, f"{number}.tsv")
                write_table(path, (source, language), added)
                dictionaries.append(Dictionary(language, path))
        extended = replace(inputs, dictionaries=dictionaries)
        trained = train_clear(extended, settings, progress, checkpoint_dir)
    return replace(trained, notes=[*trained.notes, *notes])


def _extend(
    inputs: Inputs, aligner: StoredAligner, source_words: set[str]
) -> tuple[str, list[WordPair], str]:
    """The aligner's target language, the new pairs, and a note on how far they reach."""
    source, languages = inputs.languages[0], stored_languages(aligner.folder)
    if source not in languages or not set(languages) <= inputs.vectors.keys():
        raise InputError(
            f"The aligner is for {' and '.join(languages)}. It must link {source} "
            "with another of the model's languages."
        )
    language = next(tag for tag in languages if tag != source)
    given = [
        p for d in inputs.dictionaries if d.language == language for p in translations(d, source)
    ]
    sides = (side for pair in inputs.benchmark for side in (pair[:2], pair[2:4]))
    wanted = {word_key(word) for word, tag in sides if tag == language}
    lexicon = Lexicon(aligner.folder, language)
    added = extend_dictionary(lexicon, given, source_words, wanted, aligner.verdicts)
    note = (
        f"Words that the aligner added to the {language_name(language)} dictionary: {len(added):,}."
    )
    if wanted:
        had, new = (len(wanted & {pair.key().word2 for pair in some}) for some in (given, added))
        note += f" Of {len(wanted):,} benchmark words, it had {had:,} and now has {had + new:,}."
    return language, added, note


KIND = replace(
    clear.KIND,
    name="clear-aligned",
    title="CLEAR with an aligner",
    description="CLEAR, with its dictionary extended by a morpheme aligner to words that it lacks.",
    train=train,
    needs=(*clear.KIND.needs, "dictionaries", "aligners"),
    badges=("Aligner",),
)
