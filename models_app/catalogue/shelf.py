"""What the server has for all studies."""

from typing import NamedTuple

from lexcore.catalogue import RESOURCES, Resource, is_present
from lexcore.grader import readers
from models_app.models import SharedResource

# The grader's language models, by source. They give no word vectors.
READERS = {reader.source: reader for size in readers.READERS.values() for reader in size}


class Entry(NamedTuple):
    resource: Resource
    present: bool
    shared: SharedResource | None


def entries() -> list[Entry]:
    """The catalogue. What was fetched counts as present, since each worker may fetch its copy."""
    fetched = SharedResource.objects.filter(source__in=RESOURCES).select_related("job")
    by_name = {shared.source: shared for shared in fetched}

    def entry(resource: Resource) -> Entry:
        shared = by_name.get(resource.name)
        present = bool(shared and shared.is_ready) or is_present(resource.name)
        return Entry(resource, present, shared)

    return [entry(resource) for resource in RESOURCES.values()]


def public_at_hand() -> list[str]:
    return [entry.resource.name for entry in entries() if entry.present]


def shared_models() -> list[SharedResource]:
    """Encoders, vector files and the grader's language models."""
    return list(SharedResource.objects.exclude(source__in=RESOURCES).select_related("job"))


def vectors_at_hand() -> list[SharedResource]:
    return [
        shared for shared in shared_models() if shared.is_ready and shared.source not in READERS
    ]
