"""Files and folders that appear whole or not at all."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A free path beside `target`. The file or folder made there replaces `target` on success."""
    target = target.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    workspace = target.with_name(f".partial-{uuid.uuid4().hex}")
    workspace.mkdir()
    draft = workspace / target.name
    try:
        yield draft
        if draft.is_dir() and target.is_dir():
            target.rename(workspace / f"{target.name}.replaced")
        draft.replace(target)
    finally:
        shutil.rmtree(workspace)
