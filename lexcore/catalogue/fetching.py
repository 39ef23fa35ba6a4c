"""Getting a resource's files: from the mirror if one is set, else by download."""

import hashlib
import os
from pathlib import Path

from lexcore.catalogue.resources import RESOURCES, PinnedFile, Resource, find_resource
from lexcore.downloads import check_may_download
from lexcore.errors import InputError
from lexcore.home import home
from lexcore.progress import Progress, silent


def is_present(name: str) -> bool:
    """Whether `fetch` can do without the network. Reads no file."""
    folder = _folder()
    return all((folder / file.path).is_file() for file in find_resource(name).files)


def fetch(name: str, progress: Progress = silent) -> list[Path]:
    """The resource's files, checked against their checksums and downloaded if need be."""
    resource, folder = find_resource(name), _folder()
    wanted = [file for file in resource.files if not _is_intact(file)]
    if wanted and _mirror():
        raise _advice(f"LEXGRADE_MIRROR has no intact copy of {resource.title}.", wanted)
    for done, file in enumerate(wanted):
        check_may_download(name)
        progress(_download_stage(resource), done, len(wanted))
        try:
            _download(file)
        except OSError as error:
            raise _advice(f"{resource.title} could not be downloaded.", wanted[done:]) from error
        except ValueError as error:
            raise InputError(f"{file.address} does not match its pinned checksum.") from error
    return [folder / file.path for file in resource.files]


def fetch_file(path: str, progress: Progress = silent) -> Path:
    """A file or folder by its place in the mirror, such as `hyperlex/hyperlex-data.zip`."""
    for resource in RESOURCES.values():
        if any(f"{file.path}/".startswith(f"{path}/") for file in resource.files):
            fetch(resource.name, progress)
    return _folder() / path


def _mirror() -> str:
    return os.environ.get("LEXGRADE_MIRROR", "")


def _folder() -> Path:
    return Path(_mirror()).absolute() if _mirror() else home() / "downloads"


def _is_intact(file: PinnedFile) -> bool:
    path = _folder() / file.path
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == file.sha256


def _download_stage(resource: Resource) -> str:
    limit = ", for non-commercial use only" if resource.non_commercial else ""
    return f"Downloading {resource.title} (licence: {resource.licence}{limit})"


def _download(file: PinnedFile) -> None:
    import pooch  # Brings in requests, which a run with its files at hand does not need.

    pooch.get_logger().setLevel("WARNING")
    target = _folder() / file.path
    pooch.retrieve(file.address, f"sha256:{file.sha256}", target.name, target.parent)


def _advice(cause: str, files: list[PinnedFile]) -> InputError:
    return InputError(
        f"{cause} Download these files on another machine and put them in place:",
        [f"{file.address} as {_folder() / file.path}" for file in files],
    )
