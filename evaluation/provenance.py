"""What made an entry."""

from typing import Any, NamedTuple

from evaluation.models import Entry


class Provenance(NamedTuple):
    """A submission's kind is "submission"; only its description says more."""

    kind: str
    settings: dict[str, Any]
    seed: int | None
    software: str


def provenance(entry: Entry) -> Provenance:
    if not (model := entry.model):
        return Provenance("submission", {}, None, "")
    return Provenance(model.kind, model.settings, model.seed, model.software)
