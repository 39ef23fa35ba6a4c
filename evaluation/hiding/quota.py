"""How many models a person may have scored in a day. Each figure tells a little of the scores."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from annotation.access import Access, access_to
from annotation.models import Study
from annotation.releases.secrecy import daily_quota, hiding_releases
from lexcore.errors import InputError
from lexgrade.accounts.models import User
from models_app.models import TrainedModel


class QuotaError(InputError):
    pass


def tries_left(access: Access, user: User) -> int | None:
    """In the last 24 hours, withdrawn ones included. Managers see the scores, so have no limit."""
    if access.is_manager:
        return None
    study, since = access.study, timezone.now() - timedelta(days=1)
    submitted = study.entries.filter(submitter=user, created_at__gt=since).count()
    trained = study.training_tries.filter(user=user, created_at__gt=since).count()
    return max(0, daily_quota(study) - submitted - trained)


def count_training(instance: TrainedModel, created: bool, **signal: Any) -> None:
    """While scores are hidden, a model takes a try. Refusing undoes the request for it."""
    if not created or not hiding_releases(instance.study).exists():
        return
    # Two requests cannot share a last try.
    study = Study.objects.select_for_update(no_key=True).get(pk=instance.study_id)
    user = instance.by.user
    if tries_left(access_to(user, study.pk), user) == 0:
        raise QuotaError(
            f"Test scores are hidden, so your quota of models in 24 hours is {daily_quota(study)}, "
            "trained or submitted. Each run of a sweep counts. Ask for fewer, or try again later."
        )
    study.training_tries.create(user=user)
