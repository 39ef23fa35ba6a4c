"""A backup is a zip file of the database, the secret key and every stored file."""

import json
import os
import shutil
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from warnings import catch_warnings
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone

from lexcore import __version__
from lexcore.atomic import staged
from lexcore.errors import InputError
from lexcore.progress import Progress, silent
from lexgrade.backups.database import load_database, save_database, upgrade_file
from lexgrade.schema import has_accounts
from models_app.storage import files_in

FORMAT = 1
MANIFEST, DATABASE, SECRET_KEY, FILES = "backup.json", "database.sqlite3", "secret_key", "files/"


def write_backup(path: Path, *, with_files: bool = True, progress: Progress = silent) -> None:
    with staged(path) as draft:
        draft.touch(mode=0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            about = {"format": FORMAT, "version": __version__, "made": timezone.now().isoformat()}
            archive.writestr(MANIFEST, json.dumps(about))
            archive.writestr(SECRET_KEY, settings.SECRET_KEY)
            # People add and remove files meanwhile. Copying them both before and after
            # the database is read leaves none out that it names.
            if with_files:
                _add_new_files(archive, progress)
            progress("Copying the database", 0, 0)
            save_database(database := draft.with_name(f"{draft.name}.sqlite3"))
            if with_files:
                _add_new_files(archive, silent)
            progress("Compressing", 0, 0)
            archive.write(database, DATABASE)
        with draft.open("rb") as written:
            os.fsync(written.fileno())


def safety_copy(occasion: str) -> Path:
    """A backup of the database alone, for steps that leave the stored files in place."""
    path = settings.HOME / "backups" / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S}.zip"
    write_backup(path, with_files=False)
    return path


def restore_backup(path: Path, *, overwrite: bool, progress: Progress = silent) -> Path | None:
    """Restore it, and return the safety copy of what it replaced, if anything."""
    occupied = has_accounts()
    if occupied and not overwrite:
        raise InputError("This installation is in use. Add --overwrite to replace what it holds.")
    with (
        _checked(path, progress) as archive,
        tempfile.TemporaryDirectory(dir=settings.HOME) as scratch,
    ):
        progress("Unpacking the database", 0, 0)
        upgrade_file(database := Path(archive.extract(DATABASE, scratch)))
        replaced = safety_copy("restore") if occupied else None
        names = archive.namelist()
        for done, name in enumerate(names):
            progress("Restoring files", done, len(names))
            if name.startswith(FILES) and not name.endswith("/"):
                default_storage.delete(name.removeprefix(FILES))
                with archive.open(name) as content:
                    default_storage.save(name.removeprefix(FILES), File(content))
        progress("Restoring the database", 0, 0)
        load_database(database)
        with staged(settings.HOME / SECRET_KEY) as key:
            key.touch(mode=0o600)
            key.write_bytes(archive.read(SECRET_KEY))
    return replaced


def _add_new_files(archive: ZipFile, progress: Progress) -> None:
    """A file that was still being stored is added again. Of two entries, the later is read."""
    sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    names = list(files_in(""))
    for done, name in enumerate(names):
        progress("Copying files", done, len(names))
        with suppress(FileNotFoundError), catch_warnings(action="ignore"):
            if sizes.get(FILES + name) != default_storage.size(name):
                # Stored as they are: vectors hardly compress.
                with (
                    default_storage.open(name) as source,
                    archive.open(ZipInfo(FILES + name), "w", force_zip64=True) as target,
                ):
                    shutil.copyfileobj(source, target)


def _checked(path: Path, progress: Progress) -> ZipFile:
    try:
        archive = ZipFile(path)
        about = json.loads(archive.read(MANIFEST))
        progress("Checking the backup", 0, 0)
        damaged = archive.testzip()
    except (BadZipFile, KeyError, ValueError, zlib.error) as error:
        raise InputError(f"{path} is not a LexGrade backup, or is damaged.") from error
    if damaged:
        raise InputError(f"{path} is damaged: {damaged} cannot be read.")
    if about["format"] > FORMAT:
        raise InputError(f"{path} was made by LexGrade {about['version']}. Upgrade first.")
    return archive
