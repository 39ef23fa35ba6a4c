"""Reading the dictionaries and constraint files that a model's inputs name."""

from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path

from lexcore.catalogue import fetch, find_resource
from lexcore.entailment.entries import entry
from lexcore.errors import InputError
from lexcore.models.inputs import Dictionary, Inputs
from lexcore.progress import Progress
from lexcore.tables import read_word_pairs
from lexcore.words import WordPair, word_key


def fetch_resources(inputs: Inputs, progress: Progress) -> None:
    public = [(language, name) for language, name in inputs.dictionaries if isinstance(name, str)]
    for language, name in public:
        resource = find_resource(name)
        if (resource.role, resource.language) != ("dictionary", language):
            raise InputError(f"{resource.title} is not a dictionary for {language}.")
    names = [name for _, name in public]
    if inputs.wordnet or any(d.is_wordnet for d in inputs.dictionaries):
        names.append("wordnet")
    if names and inputs.languages[0] != "en":
        raise InputError(f"{find_resource(names[-1]).title} needs en as the source language.")
    for name in names:
        fetch(name, progress)


def translations(
    dictionary: Dictionary, source: str, constrained: Collection[str] = ()
) -> list[WordPair]:
    """Source word first. A public dictionary is cut to the `constrained` entries, if any."""
    language, location = dictionary
    if language == source:
        raise InputError(f"A dictionary goes by its target language, and {source} is the source.")
    if isinstance(location, Path):
        return _once_each(read_pair_list(location, (source, language)))
    if dictionary.is_wordnet:
        from lexcore.entailment.wordnet_pairs import shared_senses

        pairs = shared_senses(language)
    else:
        pairs = _once_each(read_pair_list(fetch(location)[0]))
    return [pair for pair in pairs if not constrained or entry(source, pair.word1) in constrained]


def read_pair_list(path: Path, languages: Sequence[str] = ()) -> list[WordPair]:
    """An empty file is an empty list: a taxonomy may well have no antonyms."""
    is_blank = path.is_file() and path.stat().st_size < 1000 and not path.read_bytes().strip()
    return [] if is_blank else read_word_pairs(path, languages=languages)


def _once_each(pairs: list[WordPair]) -> list[WordPair]:
    key = cache(word_key)
    return list(dict.fromkeys(WordPair(key(first), key(second)) for first, second in pairs))
