"""The methods of alignment, and the choices that the paper leaves to the user."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lexcore.errors import InputError
from lexcore.models.settings import make_settings, setting

CONTEXT_MODELS = ("lexem", "lem", "lexem+lem", "vect-lexem", "vect-lem")
METHODS = {
    "morphemes": (*CONTEXT_MODELS, "spelling", "context", "best"),
    "terms": ("distapp", *CONTEXT_MODELS, "spelling", "context", "best"),
}
LIST_LENGTH = 100


@dataclass(frozen=True)
class Settings:
    """They govern the paper's methods, on which `context` and `best` lean only a little."""

    association: str = setting(
        "log-likelihood",
        "Association measure",
        "How the paper's methods weigh a context word.",
        choices=("log-likelihood", "pmi", "odds-ratio"),
    )
    similarity: str = setting(
        "jaccard",
        "Similarity measure",
        "How the paper's methods compare two context vectors.",
        choices=("jaccard", "cosine"),
    )
    window: int = setting(
        7, "Window", "7 is three content words on each side.", minimum=3, maximum=101
    )


def checked_settings(values: Mapping[str, Any]) -> Settings:
    settings = make_settings(Settings, values)
    if settings.window % 2 == 0:
        raise InputError("The window must be odd: a word, and as many words on each side of it.")
    return settings
