"""Shows how far a long request has come, for `static/js/progress.js`.

The browser adds `?progress=TOKEN` to the request, and asks after that token meanwhile. Reports go
through a file: another process may be asked, and an import may hold the database's write lock.
"""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from contextvars import ContextVar
from itertools import chain
from operator import length_hint
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from lexgrade.database import batches

SECONDS_BETWEEN_REPORTS = 0.2


class _Note:
    def __init__(self, path: Path) -> None:
        self.path, self._stage, self._written_at = path, "", 0.0

    def write(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if stage == self._stage and now - self._written_at < SECONDS_BETWEEN_REPORTS:
            return
        self._stage, self._written_at = stage, now
        draft = self.path.with_suffix(".draft")
        with suppress(OSError):  # No reason to fail the work itself.
            draft.write_text(json.dumps({"stage": stage, "done": done, "total": total}))
            draft.replace(self.path)


_note: ContextVar[_Note | None] = ContextVar("note", default=None)


def report(stage: str, done: int = 0, total: int = 0) -> None:
    """Tell whoever waits for this request. A `total` of 0 is unknown."""
    if note := _note.get():
        note.write(stage, done, total)


def tracked[Item](items: Iterable[Item], stage: str, total: int = 0) -> Iterator[Item]:
    """The items, reported as they are taken."""

    def steps() -> Iterator[list[Item]]:
        done = 0
        report(stage, done, total)
        for step in batches(items, max(1, min(total // 100, 1000)) if total else 1000):
            yield step
            done += len(step)
            report(stage, done, total)

    total = total or length_hint(items)
    return chain.from_iterable(steps()) if _note.get() else iter(items)


def progress_middleware(answer: Callable[[HttpRequest], HttpResponse]) -> Callable:
    def watch(request: HttpRequest) -> HttpResponse:
        if not (path := _path(request.GET.get("progress", ""))):
            return answer(request)
        watching = _note.set(_Note(path))
        try:
            response = answer(request)
        finally:
            _note.reset(watching)
            path.unlink(missing_ok=True)
        if request.method == "POST" and response.status_code == 302:
            # A script cannot stop at a redirect, and following it would use up the messages.
            response.status_code = 204
        return response

    return watch


@never_cache
def latest_report(request: HttpRequest, token: str) -> HttpResponse:
    with suppress(FileNotFoundError):
        if path := _path(token):
            return HttpResponse(path.read_bytes(), content_type="application/json")
    return HttpResponse(status=204)


def _path(token: str) -> Path | None:
    is_token = re.fullmatch("[0-9a-f]{32}", token)
    return Path(settings.FILE_UPLOAD_TEMP_DIR, f"progress-{token}") if is_token else None
