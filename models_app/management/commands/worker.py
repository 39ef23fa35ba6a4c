import signal
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.db import connection

from lexcore.errors import InputError
from lexgrade.management.base import SiteCommand
from lexgrade.schema import needs_migration
from lexgrade.server import kept_running
from lexgrade.workers import worker_commands


class Command(SiteCommand):
    help = "Run job workers until Ctrl-C. A job that is cut off resumes on the next worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        for queue, work in [("long", "training"), ("short", "scoring")]:
            parser.add_argument(
                f"--{queue}",
                type=int,
                default=1,
                choices=range(65),
                metavar="N",
                help=f"workers for {work} (default: 1)",
            )

    def handle(self, short: int, long: int, **_: Any) -> None:
        if needs_migration():
            raise InputError("The database is not migrated. Start `lexgrade serve` first.")
        connection.close()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), kept_running(worker_commands(short, long)):
            self.stdout.write(f"Workers are running: {long} for training, {short} for scoring.")
            self.stdout.flush()
            while True:
                signal.pause()
