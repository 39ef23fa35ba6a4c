"""The kinds of model. Each is a module with a `KIND`, and one line here."""

import importlib

from lexcore.errors import InputError
from lexcore.models.protocol import Kind

MODULES = {
    "clear": "lexcore.models.clear",
    "clear-plus": "lexcore.models.clear_plus",
    "clear-cos": "lexcore.models.clear_cos",
    "clear-aligned": "lexcore.models.clear_aligned",
    "lear": "lexcore.models.lear",
    "trans": "lexcore.models.trans",
    "xemb": "lexcore.models.xemb",
    "distributional": "lexcore.models.distributional",
    "grader": "lexcore.models.grader",
}


def find_kind(name: str) -> Kind:
    if name not in MODULES:
        raise InputError(f"There is no kind of model {name!r}. Choose from {', '.join(MODULES)}.")
    return importlib.import_module(MODULES[name]).KIND


def all_kinds() -> list[Kind]:
    return [find_kind(name) for name in MODULES]
