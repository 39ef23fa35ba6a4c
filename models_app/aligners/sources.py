"""What an aligner can be made from. A request names each input by its key, never by a path."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from annotation.models import Study
from lexcore.catalogue import RESOURCES
from lexcore.errors import InputError
from lexcore.languages import language_name
from lexcore.morphemes.affixes import CATALOGUE, CATALOGUE_LANGUAGES, built_in_languages
from lexcore.morphemes.keys import base_language
from lexcore.morphemes.public import LANGUAGES, TERM_LISTS
from models_app.catalogue.shelf import public_at_hand
from models_app.models import Resource
from models_app.training.options import file_key

Role = Resource.Role
BUILT_IN = "built-in"

Recipe = dict[str, list[str]]
"""The keys chosen for each of `INPUTS`."""


class Input(NamedTuple):
    role: str
    is_source: bool
    label: str

    def language(self, study: Study, target: str) -> str:
        return study.source_language if self.is_source else target

    def title(self, study: Study, target: str) -> str:
        return self.label.format(language_name(self.language(study, target)))


INPUTS = {
    "source_corpus": Input(Role.CORPUS, True, "{} corpus"),
    "target_corpus": Input(Role.CORPUS, False, "{} corpus"),
    "dictionaries": Input(Role.DICTIONARY, False, "Dictionary into {}"),
    "source_affixes": Input(Role.AFFIXES, True, "{} affix list"),
    "target_affixes": Input(Role.AFFIXES, False, "{} affix list"),
}


class Source(NamedTuple):
    label: str
    upload: Resource | None = None


def sources_of(study: Study, target: str) -> dict[str, dict[str, Source]]:
    """For each input, what is at hand by key."""
    uploads, public = list(study.resources.all()), public_at_hand()
    found = {}
    for name, input in INPUTS.items():
        language = input.language(study, target)
        found[name] = _shared(input.role, language, study.source_language, public) | {
            file_key(upload): Source(upload.name, upload)
            for upload in uploads
            if (upload.role, upload.language) == (input.role, language)
        }
    return found


def complete_recipe(
    study: Study,
    target: str,
    at_hand: Mapping[str, Mapping[str, Source]],
    chosen: Mapping[str, Sequence[str]],
) -> Recipe:
    """A corpus and an affix list are one key each. Affixes default to the built-in list."""
    recipe = {}
    for name, input in INPUTS.items():
        title = input.title(study, target)
        keys = list(dict.fromkeys(chosen.get(name) or [BUILT_IN] * (BUILT_IN in at_hand[name])))
        if not keys:
            raise InputError(f"{title}: choose one, or upload one.")
        if unknown := [key for key in keys if key not in at_hand[name]]:
            known = ", ".join(at_hand[name]) or "none"
            raise InputError(f"{title}: “{unknown[0]}” is not among those at hand ({known}).")
        recipe[name] = keys
    return recipe


def _shared(role: str, language: str, source: str, public: list[str]) -> dict[str, Source]:
    base = base_language(language)
    if role == Role.AFFIXES:
        offered = {
            BUILT_IN: ("LexGrade's list (model-written)", base in built_in_languages()),
            CATALOGUE: (
                RESOURCES["affixes"].title,
                base in CATALOGUE_LANGUAGES and "affixes" in public,
            ),
        }
        return {key: Source(label) for key, (label, is_there) in offered.items() if is_there}
    if role == Role.CORPUS:
        names = [name for name in public if name in TERM_LISTS and language in LANGUAGES]
    else:
        fitting = (name for name in public if RESOURCES[name].role == role and source == "en")
        names = [name for name in fitting if RESOURCES[name].language == language]
    return {name: Source(RESOURCES[name].label) for name in names}
