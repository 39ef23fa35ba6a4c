from typing import Any

from django.db import transaction

from annotation.audit import record
from annotation.models import Member, Role, Study
from annotation.people.rules import add_member
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexgrade.accounts.models import User


@transaction.atomic
def create_study(*, by: User, source_language: str = "en", **settings: Any) -> Member:
    """Create the study with its source edition, and return its first manager."""
    study = Study(source_language=language_tag(source_language), **settings)
    _check_scale(study)
    study.save()
    study.editions.create(language=study.source_language)
    manager = add_member(study, by, Role.MANAGER)
    record("Created the study", by=manager)
    return manager


def _check_scale(study: Study) -> None:
    if study.scale_min >= study.scale_max:
        raise InputError("The highest score must be above the lowest.")
