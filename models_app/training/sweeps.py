"""The settings of each model in a sweep over seeds, over one setting's values, or over both."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from lexcore.errors import InputError
from lexcore.models import Kind, make_settings

MAX_MODELS = 100


class Variant(NamedTuple):
    label: str
    settings: dict[str, Any]


def variants(
    kind: Kind, settings: dict[str, Any], seeds: int, vary: str, values: Sequence[Any]
) -> list[Variant]:
    """For each value of the setting `vary`, that many seeds counting up from the one given."""
    base = asdict(make_settings(kind.settings, settings))
    if seeds > 1 and "seed" not in base:
        raise InputError(f"{kind.title} has no seed: every run of it gives the same model.")
    if vary == "seed":
        raise InputError("To vary the seed, give a number of seeds.")
    if bool(vary) != bool(values):
        raise InputError("To vary a setting, name it and list its values.")
    if not 1 <= seeds * max(len(values), 1) <= MAX_MODELS:
        raise InputError(f"A sweep has from 1 to {MAX_MODELS} models.")
    found: list[Variant] = []
    for varied in [{vary: value} for value in values] or [{}]:
        for seeded in [{"seed": base["seed"] + n} for n in range(seeds)] if seeds > 1 else [{}]:
            full = asdict(make_settings(kind.settings, settings | varied | seeded))
            label = ", ".join(f"{name.replace('_', ' ')} {full[name]}" for name in varied | seeded)
            # A value listed twice would count one run twice in the mean.
            if Variant(label, full) not in found:
                found.append(Variant(label, full))
    return found
