"""What may be downloaded. A command may download anything; a job, only what was allowed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from lexcore.errors import InputError

# Not a context variable, so that a limit binds the work's threads too.
_limits: list[Collection[str]] = []


@contextmanager
def downloads_limited_to(sources: Collection[str]) -> Iterator[None]:
    """`sources` are names in the catalogue, and hub models as `hub:MODEL`."""
    _limits.append(sources)
    try:
        yield
    finally:
        _limits.remove(sources)


def check_may_download(source: str) -> None:
    if any(source not in allowed for allowed in _limits):
        raise InputError(
            f"This needs {source}, which is not on the server. "
            "Ask a site administrator to fetch it on the Catalogue page."
        )
