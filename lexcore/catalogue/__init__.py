"""The public data sets and resources, pinned by address and checksum."""

from lexcore.catalogue.fetching import fetch, fetch_file, is_present
from lexcore.catalogue.resources import RESOURCES, PinnedFile, Resource, find_resource

__all__ = [
    "RESOURCES",
    "PinnedFile",
    "Resource",
    "fetch",
    "fetch_file",
    "find_resource",
    "is_present",
]
