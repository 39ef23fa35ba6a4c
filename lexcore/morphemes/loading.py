"""From a user's files to a checked `Direction`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.morphemes.affixes import load_affixes
from lexcore.morphemes.checks import check_corpus, check_dictionary
from lexcore.morphemes.corpus import build_corpus
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.documents import read_documents
from lexcore.morphemes.keys import Split, item_key
from lexcore.morphemes.settings import Settings
from lexcore.morphemes.side import Side
from lexcore.progress import Progress, silent


@dataclass(frozen=True)
class Texts:
    """One language's inputs. `affixes` is as for `load_affixes`."""

    language: str
    location: Path
    affixes: Path | str | None = None
    corrections: Mapping[str, list[Split]] = field(default_factory=dict)


def load_direction(
    source: Texts,
    target: Texts,
    dictionary: Iterable[Sequence[str]],
    settings: Settings,
    progress: Progress = silent,
) -> Direction:
    if source.language.lower() == target.language.lower():
        raise InputError(f"Both corpora are given as {source.language}. Name two languages.")
    sides = _load_side(source, target, progress), _load_side(target, source, progress)
    key = cache(item_key)
    entries = ((key(word), key(translation)) for word, translation in dictionary)
    direction = Direction(*sides, list(dict.fromkeys(entries)), settings)
    check_dictionary(direction)
    return direction


def _load_side(texts: Texts, other: Texts, progress: Progress) -> Side:
    affixes = load_affixes(texts.language, texts.affixes)
    stage = f"Reading the {language_name(texts.language)} corpus"
    documents = read_documents(texts.location, texts.language, progress, stage)
    corpus = build_corpus(documents, texts.language)
    check_corpus(corpus, other.language)
    return Side(corpus, affixes, texts.corrections)
