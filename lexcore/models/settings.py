"""Settings, declared once. The form, the API and the command's flags are made from them."""

import dataclasses
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from lexcore.errors import InputError

_TYPE_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


class SettingField(NamedTuple):
    name: str
    type: type
    default: Any
    label: str
    help: str
    minimum: float | None
    maximum: float | None
    choices: tuple[str, ...]
    advanced: bool  # A form may fold it away.


def setting[Value: (bool, int, float, str)](
    default: Value,
    label: str,
    help: str = "",
    *,
    minimum: float | None = None,
    maximum: float | None = None,
    choices: tuple[str, ...] = (),
    advanced: bool = False,
) -> Value:
    """A field of a settings dataclass. Its type is that of its default."""
    described = SettingField(
        "", type(default), default, label, help, minimum, maximum, choices, advanced
    )
    return dataclasses.field(default=default, metadata={"setting": described})


def seed_setting() -> int:
    return setting(0, "Seed", "The same seed gives the same model.", minimum=0, maximum=2**31 - 1)


def describe_settings(settings: type) -> list[SettingField]:
    return [f.metadata["setting"]._replace(name=f.name) for f in dataclasses.fields(settings)]


def make_settings(settings: type, values: Mapping[str, Any]) -> Any:
    """An instance of the dataclass: checked values, and defaults for the rest."""
    fields = {field.name: field for field in describe_settings(settings)}
    if unknown := values.keys() - fields.keys():
        raise InputError(f"This model has no setting {', '.join(sorted(unknown))}.")
    return settings(**{name: _checked(fields[name], value) for name, value in values.items()})


def _checked(field: SettingField, value: Any) -> Any:
    if field.type is float and type(value) is int and value.bit_length() < 1000:
        value = float(value)
    is_of_type = type(value) is field.type
    if not is_of_type or (field.type is float and not math.isfinite(value)):
        raise InputError(f"{field.label} must be {_TYPE_NAMES[field.type]}, not {value!r}.")
    if field.choices and value not in field.choices:
        raise InputError(f"{field.label} must be one of {', '.join(field.choices)}.")
    if field.minimum is not None and value < field.minimum:
        raise InputError(f"{field.label} must be at least {field.minimum}.")
    if field.maximum is not None and value > field.maximum:
        raise InputError(f"{field.label} must be at most {field.maximum}.")
    return value
