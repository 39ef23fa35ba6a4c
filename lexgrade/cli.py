"""The entry point behind both `lexgrade` and `manage.py`."""

import os
import sys

from lexcore import __version__
from lexcore.commands import COMMANDS, run_command
from lexcore.commands.console import text_table

SITE_COMMANDS = {
    "serve": "Migrate, then run the web server and the workers",
    "backup": "Write the whole installation to one file",
    "restore": "Bring an installation back from a backup",
    "changepassword": "Set an account's password",
    "worker": "Run job workers on another machine",
    "benchmarks": "Fetch the public resources, and import HyperLex as a study",
}


def main() -> None:
    try:
        _run()
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has had enough, as in `lexgrade ... | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        sys.exit(141)


def _run() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    if name == "--version":
        print(__version__)
    elif name in ("--help", "-h"):
        print(text_table(["Command", "What it does"], (SITE_COMMANDS | COMMANDS).items()))
        print("\n`lexgrade COMMAND --help` explains one. `lexgrade help` lists Django's commands.")
    elif name in COMMANDS:
        if status := run_command(name, arguments):
            sys.exit(status)
    else:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lexgrade.settings")
        from django.core.management import execute_from_command_line

        execute_from_command_line(sys.argv)
