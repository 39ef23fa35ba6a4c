"""What a study's models can be trained from.

A request names its inputs by these keys alone, so it cannot make the server read a path.
"""

from typing import NamedTuple

from annotation.models import Study
from lexcore.catalogue import RESOURCES
from lexcore.languages import language_name
from lexcore.models.inputs import RELATIONS
from lexcore.vectors.sources import HUB, SPELLING
from models_app.catalogue.shelf import public_at_hand, vectors_at_hand
from models_app.models import Resource, SharedResource

VECTORS, CONSTRAINTS, DICTIONARIES = "vectors", "constraints", "dictionaries"
WORDNET = "wordnet"

_INPUT_OF_ROLE = {"vectors": VECTORS, "dictionary": DICTIONARIES, "wordnet": CONSTRAINTS}
_INPUT_OF_ROLE |= dict.fromkeys(RELATIONS, CONSTRAINTS)


class Option(NamedTuple):
    """`language` is empty for vectors that serve any. It is either an `upload` or a `source`."""

    key: str
    input: str
    language: str
    label: str
    upload: Resource | None = None
    source: str = ""


def file_key(resource: Resource) -> str:
    return f"file:{resource.pk}"


def options_of(study: Study) -> dict[str, Option]:
    """By key. The study's own files come first, oldest first."""
    uploads = study.resources.filter(role__in=_INPUT_OF_ROLE).select_related("job")
    options = [_uploaded(upload) for upload in uploads if upload.is_ready]
    options += map(_shared, vectors_at_hand())
    if study.source_language == "en":
        names = public_at_hand()
        options += (_public(name) for name in names if RESOURCES[name].role in _INPUT_OF_ROLE)
    options.append(Option(SPELLING, VECTORS, "", "Spelling alone (no meaning)", source=SPELLING))
    return {option.key: option for option in options}


def _uploaded(upload: Resource) -> Option:
    label = upload.name
    if upload.role != Resource.Role.VECTORS:
        label += f" ({language_name(upload.language)} {upload.get_role_display()})"
    return Option(file_key(upload), _INPUT_OF_ROLE[upload.role], upload.language, label, upload)


def _shared(shared: SharedResource) -> Option:
    key = shared.source if shared.source.startswith(HUB) else f"server:{shared.pk}"
    label = ("" if shared.language else "Encoder ") + shared.short_name
    return Option(key, VECTORS, shared.language, label, source=shared.source)


def _public(name: str) -> Option:
    resource = RESOURCES[name]
    return Option(
        name, _INPUT_OF_ROLE[resource.role], resource.language, resource.label, source=name
    )
