"""Opens a finished aligner's result."""

from functools import lru_cache
from pathlib import Path

from lexcore.errors import InputError
from lexcore.morphemes.lexicon import Lexicon
from models_app.models import Aligner
from models_app.storage import local_folder


def check_ready(aligner: Aligner) -> None:
    if not aligner.ready_at:
        raise InputError(f"{aligner} has not finished aligning.")


def open_lexicon(aligner: Aligner, source: str = "") -> Lexicon:
    """The direction that starts from `source`, or else from the study's source language."""
    check_ready(aligner)
    if source and source not in aligner.languages:
        raise InputError(f"{aligner} aligns {' and '.join(aligner.languages)}.")
    return _held(local_folder(aligner.folder), source or aligner.languages[0])


@lru_cache(maxsize=8)
def _held(folder: Path, source: str) -> Lexicon:
    return Lexicon(folder, source)
