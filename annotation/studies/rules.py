from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction

from annotation.access import TEAM
from annotation.audit import record
from annotation.models import Member, Probe, Rating, Role, Study
from annotation.people.rules import add_member
from lexcore.errors import InputError
from lexcore.languages import language_tag
from lexgrade.accounts.models import User

QUESTION = ["symmetric", "scale_min", "scale_max"]
SETTINGS = [
    *["name", "description", *QUESTION, "min_ratings", "max_diff", "may_rate_own_pairs"],
    *["licence", "citation", "published"],
]


def may_create_studies(user: User) -> bool:
    """Administrators and study teams may; someone who came only to annotate may not."""
    if user.sample_owner_id:
        return False
    return (
        user.is_superuser
        or user.starts_studies
        or user.memberships.filter(role__in=TEAM, active=True).exists()
    )


def check_may_create_studies(user: User) -> None:
    if not may_create_studies(user):
        raise PermissionDenied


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


@transaction.atomic
def change_settings(*, by: Member, **settings: Any) -> Study:
    study = Study.objects.select_for_update(no_key=True).get(pk=by.study_id)
    changes = {name: value for name, value in settings.items() if getattr(study, name) != value}
    if changes.keys() & QUESTION and question_is_fixed(study):
        raise InputError("Scores exist, so the scale and the kind of question cannot change.")
    for name, value in changes.items():
        record(f"Changed {name} from “{getattr(study, name)}” to “{value}”", by=by)
        setattr(study, name, value)
    _check_scale(study)
    study.save(update_fields=list(changes))
    return study


def question_is_fixed(study: Study) -> bool:
    return (
        Rating.objects.filter(rater__study=study).exists()
        or Probe.objects.filter(edition__study=study).exists()
        or study.datasets.exists()
    )


def _check_scale(study: Study) -> None:
    if study.scale_min >= study.scale_max:
        raise InputError("The highest score must be above the lowest.")
