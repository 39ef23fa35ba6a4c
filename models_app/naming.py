from collections.abc import Collection
from itertools import count


def numbered_name(name: str, taken: Collection[str], stem_length: int | None = None) -> str:
    """The name, or if it is taken, its start and the lowest free number."""
    candidates = (f"{name[:stem_length]} {number}" for number in count(2))
    return next(free for free in candidates if free not in taken) if name in taken else name
