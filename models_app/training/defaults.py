"""The choices that make one click train something sensible from what is at hand."""

from collections.abc import Iterable, Mapping
from typing import Any

from annotation.models import Study
from lexcore.models import Kind, describe_settings
from lexcore.vectors.sources import DEFAULT_ENCODER, SPELLING
from models_app.training.options import CONSTRAINTS, VECTORS, Option

# Five passes over a short list are too few steps to move the vectors.
FEW_CONSTRAINTS = 5000
EPOCHS_FOR_FEW = 40


def default_vectors(study: Study, options: Mapping[str, Option]) -> dict[str, str]:
    """Files if every language has one, else an encoder, else what files there are, else spelling.

    Sources of different sorts differ in their dimensions, so they are never mixed.
    """
    languages = list(study.editions.values_list("language", flat=True))
    usable = [option for option in _suggested(study, options.values()) if option.input == VECTORS]
    usable.sort(key=lambda option: option.upload is not None)
    files = {option.language: option.key for option in usable if option.language in languages}
    encoders = [option.key for option in usable if not option.language and option.key != SPELLING]
    if encoders and len(files) < len(languages):
        encoder = DEFAULT_ENCODER if DEFAULT_ENCODER in encoders else encoders[0]
        return dict.fromkeys(languages, encoder)
    return files if study.source_language in files else dict.fromkeys(languages, SPELLING)


def default_keys(
    study: Study, options: Mapping[str, Option], input: str, languages: Iterable[str]
) -> list[str]:
    """All the constraints, or all the dictionaries, that there are for these languages."""
    wanted = set(languages)
    suggested = _suggested(study, options.values())
    return [o.key for o in suggested if o.input == input and o.language in wanted]


def default_settings(
    kind: Kind, options: Mapping[str, Option], constraints: Iterable[str]
) -> dict[str, Any]:
    settings = {field.name: field.default for field in describe_settings(kind.settings)}
    uploads = [options[key].upload for key in constraints]
    pairs = sum((upload.pairs or 0) if upload else FEW_CONSTRAINTS for upload in uploads)
    if "epochs" in settings and CONSTRAINTS in kind.needs and 0 < pairs < FEW_CONSTRAINTS:
        settings["epochs"] = EPOCHS_FOR_FEW
    return settings


def _suggested(study: Study, options: Iterable[Option]) -> list[Option]:
    """The sample keeps to its own files, so that its first model takes seconds."""
    return [option for option in options if option.upload or not study.is_sample]
