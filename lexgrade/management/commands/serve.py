import os
import socket
import threading
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from lexgrade.accounts.rules import first_account_secret
from lexgrade.backups.archive import safety_copy
from lexgrade.management.base import SiteCommand
from lexgrade.schema import has_accounts, needs_migration
from lexgrade.server import kept_running, names_of, resolve_free_address, run_web_server
from lexgrade.workers import worker_commands


class Command(SiteCommand):
    help = "Migrate, then run the web server and the job workers until Ctrl-C."
    listening = threading.Event()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--processes", type=int, default=2, help="web processes (default: 2)")
        parser.add_argument("--no-workers", action="store_true", help="workers run elsewhere")

    def handle(self, host: str, port: int, processes: int, no_workers: bool, **_: Any) -> None:
        address = resolve_free_address(host, port)
        # Web processes start afresh and read the settings again.
        os.environ["LEXGRADE_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, *names_of(host)])
        self.migrate()
        url = settings.PUBLIC_URL or f"http://{names_of(host)[0]}:{port}"
        message = f"LexGrade is running at {url}/"
        if secret := first_account_secret():
            link = url + reverse("first-account", args=[secret])
            message += f"\nCreate the first account with this one-time link: {link}"
        threading.Thread(target=self.announce, args=[address, port, message], daemon=True).start()
        # Workers that start alongside would delay the first page.
        with kept_running([] if no_workers else worker_commands(), once=self.listening):
            run_web_server(address, port, processes)

    def migrate(self) -> None:
        if needs_migration():
            if connection.vendor == "sqlite" and has_accounts():
                self.stdout.write(
                    f"Upgrading. The database is backed up in {safety_copy('upgrade')}"
                )
            call_command("migrate", verbosity=0)

    def announce(self, address: str, port: int, message: str) -> None:
        with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
            while probe.connect_ex((address, port)):
                time.sleep(0.05)
        self.listening.set()
        self.stdout.write(message)
        self.stdout.flush()
