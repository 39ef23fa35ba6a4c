"""The space that training starts from: every language's input vectors at unit length."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from lexcore.entailment.scoring import SpaceModel
from lexcore.entailment.space import Space
from lexcore.errors import InputError
from lexcore.progress import Progress
from lexcore.vectors.files import WordVectors
from lexcore.vectors.loading import load_vectors
from lexcore.vectors.sources import HUB, SPELLING, is_file
from lexcore.words import Pair, word_key


def load_languages(
    sources: Mapping[str, str],
    entries: Iterable[str],
    benchmark: Sequence[Pair],
    max_words: int,
    progress: Progress,
) -> dict[str, WordVectors]:
    """Vectors for the entries, and for the benchmark's words so that scoring finds them."""
    wanted: dict[str, set[str]] = {language: set() for language in sources}
    for language, word in (name.split("\t") for name in entries):
        wanted.get(language, set()).add(word)
    for pair in benchmark:
        for language, word in (pair.lang1, pair.word1), (pair.lang2, pair.word2):
            wanted.get(language, set()).update(word_key(word).split())
    return {
        language: load_vectors(source, wanted[language], max_words, progress)
        for language, source in sources.items()
    }


def input_model(sources: Mapping[str, str], vectors: Mapping[str, WordVectors]) -> SpaceModel:
    widths = {language: part.matrix.shape[1] for language, part in vectors.items()}
    if len(set(widths.values())) > 1:
        found = ", ".join(f"{language} has {width}" for language, width in widths.items())
        raise InputError(f"All languages' vectors must have the same dimensions, but {found}.")
    return SpaceModel(Space.join(vectors), open_sources(sources), asymmetric=False)


def open_sources(sources: Mapping[str, str]) -> dict[str, str]:
    """As a stored model names them: a file adds no words later, and a folder's path is absolute."""

    def stored(source: str) -> str:
        if source == SPELLING or source.startswith(HUB):
            return source
        return "" if is_file(source) else str(Path(source).resolve())

    return {language: stored(source) for language, source in sources.items()}


def file_notes(vectors: Mapping[str, WordVectors]) -> list[str]:
    return [part.note for part in vectors.values() if part.note]
