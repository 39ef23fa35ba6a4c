from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from lexcore.commands.console import ConsoleProgress
from lexgrade.backups.archive import restore_backup
from lexgrade.management.base import ReportingCommand


class Command(ReportingCommand):
    help = "Bring an installation back from a backup. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace what is here")

    def handle(self, file: Path, overwrite: bool, **options: Any) -> None:
        replaced = restore_backup(file, overwrite=overwrite, progress=ConsoleProgress())
        note = f" The database that it replaced is in {replaced}." if replaced else ""
        self.report(options, f"Restored {file}.{note}", file=file, replaced=replaced)
