import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import OperationalError

from lexcore.errors import InputError


class SiteCommand(BaseCommand):
    """A command whose failures are one message, as those of the file commands are."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (InputError, OSError, OperationalError) as error:
            raise CommandError(error) from error


class ReportingCommand(SiteCommand):
    """A command that prints one result, for people or with `--json` for programs."""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.add_argument("--json", action="store_true", help="print one JSON value")
        return parser

    def report(self, options: dict[str, Any], text: str, **data: Any) -> None:
        self.stdout.write(json.dumps(data, default=str) if options["json"] else text)
