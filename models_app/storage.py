"""Stored files as local paths, whether the storage is a folder or a bucket.

A stored name is never used twice and its content never changes, so local copies cannot go stale.
"""

import posixpath
import shutil
import uuid
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage, default_storage

from lexcore.atomic import staged
from lexcore.home import cache_folder

CHUNK_BYTES = 1 << 20


def store_file(area: str, content: File, name: str) -> str:
    """Store the content under a new name that ends in `name`, and return that."""
    return default_storage.save(f"{area}/{uuid.uuid4().hex}/{name}", content)


def store_folder(area: str, folder: Path) -> str:
    stored = f"{area}/{uuid.uuid4().hex}"
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            with path.open("rb") as content:
                name = f"{stored}/{path.relative_to(folder).as_posix()}"
                default_storage.save(name, File(content))
    return stored


def local_file(name: str) -> Path:
    """A path from which to read the stored file."""
    path = _local_path(name)
    if not (_is_local() or path.exists()):
        with staged(path) as draft:
            _copy(name, draft)
    return path


def local_folder(name: str) -> Path:
    """A path from which to read the stored folder."""
    path = _local_path(name)
    if not (_is_local() or path.exists()):
        with staged(path) as draft:
            for file in files_in(name):
                _copy(file, draft / Path(file).relative_to(name))
    return path


def delete_folder(name: str) -> None:
    if not _is_local():
        for file in files_in(name):
            default_storage.delete(file)
    shutil.rmtree(_local_path(name), ignore_errors=True)


def delete_file(name: str) -> None:
    """Delete what `store_file` stored, with the folder that it made."""
    delete_folder(name.rpartition("/")[0])


def _is_local() -> bool:
    return isinstance(default_storage, FileSystemStorage)


def _local_path(name: str) -> Path:
    if "/" not in name:
        raise ValueError(f"{name!r} is not the name of something stored.")
    return Path(default_storage.path(name)) if _is_local() else cache_folder("stored") / name


def files_in(folder: str) -> list[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return []
    nested = (file for inner in folders for file in files_in(posixpath.join(folder, inner)))
    return [*(posixpath.join(folder, file) for file in files), *nested]


def _copy(name: str, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with default_storage.open(name) as source, target.open("wb") as copy:
        shutil.copyfileobj(source, copy, CHUNK_BYTES)
