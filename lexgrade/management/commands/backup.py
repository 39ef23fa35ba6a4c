from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from django.conf import settings

from lexcore.commands.console import ConsoleProgress
from lexcore.errors import InputError
from lexgrade.backups.archive import write_backup
from lexgrade.management.base import ReportingCommand
from lexgrade.schema import has_accounts


class Command(ReportingCommand):
    help = "Write the whole installation to one file. People can go on working meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        # A scheduled backup with the wrong settings must not replace a good file with nothing.
        if not has_accounts():
            raise InputError(f"There is nothing to back up: {settings.HOME} has no account yet.")
        if file.is_dir():
            raise InputError(f"{file} is a folder. Name the file to write.")
        if file.exists() and file.stat().st_size and not is_zipfile(file):
            raise InputError(f"{file} exists and is not a backup. Name another file.")
        write_backup(file, progress=ConsoleProgress())
        size = file.stat().st_size
        self.report(options, f"Wrote {file} ({size / 1e6:.1f} MB).", file=file, bytes=size)
