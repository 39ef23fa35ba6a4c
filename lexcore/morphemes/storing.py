"""Aligns in both directions, and writes the folder that `lexicon.Lexicon` reads."""

import json
from pathlib import Path
from typing import Any

from lexcore import __version__
from lexcore.atomic import staged
from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.morphemes.aligner import align_morphemes, translate_terms, unlisted_terms
from lexcore.morphemes.direction import Direction
from lexcore.morphemes.evidence import describe_morphemes
from lexcore.morphemes.keys import term_key
from lexcore.morphemes.lexicon import FORMAT, INFO_FILE
from lexcore.progress import Progress, silent

_TERM_CHOICES = 5
_PARTS = ("morphemes", "words")


def store_alignment(
    direction: Direction, method: str, folder: Path, progress: Progress = silent
) -> dict[str, dict[str, int]]:
    """Returns the size of each language's side. The folder appears only when it is whole."""
    ways = {way.source.corpus.language: way for way in (direction, direction.reversed())}
    names = {INFO_FILE, *(f"{language}.{part}.json" for language in ways for part in _PARTS)}
    if folder.exists() and not {path.name for path in folder.iterdir()} <= names:
        raise InputError(f"{folder} holds something other than this aligner. Name a new folder.")
    with staged(folder) as draft:
        draft.mkdir()
        for language, way in ways.items():
            progress(f"Aligning morphemes from {language_name(language)}", 0, 0)
            entries = describe_morphemes(way, align_morphemes(way, method))
            _write(draft / f"{language}.morphemes.json", entries)
            _write(draft / f"{language}.words.json", _words(way, method, progress))
        info = {"format": FORMAT, "software": __version__, "method": method}
        _write(draft / INFO_FILE, info | {"languages": list(ways)})
    return {language: _sizes(way) for language, way in ways.items()}


def _words(direction: Direction, method: str, progress: Progress) -> dict[str, Any]:
    source, corpus = direction.source, direction.source.corpus

    def report(stage: str, done: float, total: float, loss: float | None = None) -> None:
        progress(f"{stage} from {language_name(corpus.language)}", done, total)

    terms = translate_terms(direction, method, unlisted_terms(direction), report)
    commonness = direction.target.corpus.lemma_index
    counted = zip(corpus.words, corpus.counts.tolist(), source.splits, strict=True)
    return {
        "affixes": sorted(source.affixes),
        "words": {term_key(row[0]): row for row in counted},
        "terms": {
            term_key(term): [(text, float(f"{score:.3g}")) for text, score in found[:_TERM_CHOICES]]
            for term, found in terms.items()
        },
        # One string a word takes a third of the memory that a list does.
        "dictionary": {
            word: "\t".join(sorted(found, key=lambda other: commonness.get(other, len(commonness))))
            for word, found in direction.translations.items()
        },
        "targets": {term_key(word): word for word in direction.target.corpus.words},
    }


def _sizes(direction: Direction) -> dict[str, int]:
    side = direction.source
    return {
        "running_words": side.corpus.forms.total(),
        "lemmas": len(side.corpus.words),
        "complex_words": sum(map(bool, side.splits)),
        "morphemes": len(side.morphemes),
    }


def _write(path: Path, content: object) -> None:
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    path.write_text(text, encoding="utf-8")
