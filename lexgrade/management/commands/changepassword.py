from typing import Any

from django.conf import settings
from django.contrib.auth.management.commands import changepassword

from lexcore.errors import InputError
from lexgrade.management.base import SiteCommand
from lexgrade.schema import has_accounts


class Command(SiteCommand, changepassword.Command):
    help = "Set an account's password."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> str | None:
        if not has_accounts():
            raise InputError(f"{settings.HOME} has no account. Is LEXGRADE_HOME the server's?")
        return super().handle(*args, **options)
