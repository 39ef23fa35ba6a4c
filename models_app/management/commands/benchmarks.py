from argparse import ArgumentParser
from typing import Any

from annotation.files.published import import_benchmarks
from lexcore.catalogue import RESOURCES
from lexcore.commands.console import ConsoleProgress, text_table
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from lexgrade.management.base import ReportingCommand
from lexgrade.schema import has_accounts
from models_app.catalogue.rules import BENCHMARKS, benchmark_sources
from models_app.catalogue.tasks import fetch_source
from models_app.models import SharedResource


class Command(ReportingCommand):
    help = "Fetch the public resources, and import HyperLex and CL-HyperLex as a study."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--user", help="the study's manager (default: the first administrator)")
        parser.add_argument(
            "--non-commercial",
            action="store_true",
            help="also fetch the MUSE dictionaries, which are for non-commercial use only",
        )
        parser.add_argument("--no-encoder", action="store_true", help="skip the hub encoder")
        parser.add_argument(
            "--grader-models", action="store_true", help="also fetch the grader's language models"
        )

    def handle(self, user: str | None, **options: Any) -> None:
        manager, progress = _find_manager(user), ConsoleProgress()
        sources = benchmark_sources(
            non_commercial=options["non_commercial"],
            encoder=not options["no_encoder"],
            grader_models=options["grader_models"],
        )
        problems = []
        # One resource that cannot be had is no reason to go without the others.
        for source in sources:
            try:
                fetch_source(source, progress)
                SharedResource.objects.update_or_create(source=source, defaults={"job": None})
                if source == BENCHMARKS:
                    study = import_benchmarks(by=manager, progress=progress)
            except InputError as error:
                problems.append(str(error))
        if problems:
            raise InputError("\n".join(problems))
        public = [RESOURCES[source] for source in sources if source in RESOURCES]
        table = text_table(["Resource", "Licence"], [(r.title, r.licence) for r in public])
        citations = "\n".join(dict.fromkeys(resource.citation for resource in public))
        text = f"{table}\n\nPlease cite:\n{citations}\n\n{manager} manages the study “{study}”."
        self.report(options, text, study=study.pk, resources=sources)


def _find_manager(name: str | None) -> User:
    if not has_accounts():
        raise InputError(
            "The study needs a manager. Run `lexgrade serve` and create the first account."
        )
    administrators = User.objects.filter(is_active=True, is_superuser=True)
    if (user := User.named(name) if name else administrators.first()) and user.is_active:
        return user
    raise InputError("Name an existing account with --user.")
