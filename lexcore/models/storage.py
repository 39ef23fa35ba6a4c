"""A trained model is a folder: `model.json`, and the files of its kind."""

import dataclasses
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from lexcore import __version__
from lexcore.atomic import staged
from lexcore.errors import InputError
from lexcore.models.inputs import Inputs
from lexcore.models.protocol import Kind, Scorer
from lexcore.models.registry import find_kind
from lexcore.models.settings import make_settings
from lexcore.progress import Progress, silent

FORMAT = 1
INFO_FILE = "model.json"


@dataclasses.dataclass(frozen=True)
class ModelInfo:
    kind: str
    settings: dict[str, Any]
    languages: list[str]
    badges: list[str]
    figures: dict[str, float | int | None]
    notes: list[str]
    software: str = __version__
    format: int = FORMAT


def train_model(
    kind_name: str,
    inputs: Inputs,
    values: Mapping[str, Any],
    folder: Path,
    progress: Progress = silent,
    checkpoint_dir: Path | None = None,
) -> ModelInfo:
    """Train with these settings and store the model. The folder appears only when it is whole.

    Given the `checkpoint_dir` of a run that was killed, training goes on from its last epoch.
    """
    kind = find_kind(kind_name)
    settings = make_settings(kind.settings, values)
    inputs = usable_inputs(kind, inputs)
    if folder.exists() and not _is_replaceable(folder):
        raise InputError(f"{folder} holds something other than a model. Name a new folder.")
    trained = kind.train(inputs, settings, progress, checkpoint_dir)
    info = ModelInfo(
        kind.name,
        dataclasses.asdict(settings),
        list(trained.languages or inputs.languages),
        list(dict.fromkeys([*kind.badges, *inputs.badges(), *trained.badges])),
        dict(trained.figures),
        list(trained.notes),
    )
    with staged(folder) as draft:
        draft.mkdir()
        trained.model.save(draft)
        own_files = sorted([INFO_FILE, *(path.name for path in draft.iterdir())])
        text = json.dumps(dataclasses.asdict(info) | {"files": own_files}, indent=1)
        (draft / INFO_FILE).write_text(text, encoding="utf-8")
    return info


def usable_inputs(kind: Kind, inputs: Inputs) -> Inputs:
    """The inputs without those that the kind does not read, which must earn it no badge."""
    if missing := [name for name in kind.needs if not inputs.has(name)]:
        raise InputError(f"{kind.title} needs {' and '.join(missing)}.")
    names = (field.name for field in dataclasses.fields(inputs))
    return Inputs(**{name: getattr(inputs, name) for name in names if kind.takes(name)})


def read_info(folder: Path) -> ModelInfo:
    stored = _read_json(folder)
    return ModelInfo(**{field.name: stored[field.name] for field in dataclasses.fields(ModelInfo)})


def load_model(folder: Path) -> Scorer:
    if lost := [name for name in _read_json(folder)["files"] if not (folder / name).exists()]:
        raise InputError(f"The model in {folder} lacks {', '.join(lost)}.")
    try:
        return find_kind(read_info(folder).kind).load(folder)
    except (ValueError, EOFError, BadZipFile) as error:
        raise InputError(f"The model in {folder} is damaged. Was a copy cut short?") from error


def _read_json(folder: Path) -> dict[str, Any]:
    try:
        stored = json.loads((folder / INFO_FILE).read_bytes())
        is_newer = stored["format"] > FORMAT
    except FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError:
        raise InputError(f"{folder} is not the folder of a trained model.") from None
    if is_newer:
        raise InputError(f"The model in {folder} comes from a newer LexGrade. Upgrade to use it.")
    return stored


def _is_replaceable(folder: Path) -> bool:
    """An empty folder or an earlier model may go; anything that the user put there may not."""
    if not folder.is_dir():
        return False
    names = {path.name for path in folder.iterdir()}
    return not names or (INFO_FILE in names and names <= set(_read_json(folder)["files"]))
