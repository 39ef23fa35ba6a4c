"""Changing how an edition is rated, and describing that for a release."""

from typing import Any

from django.db import transaction
from django.db.models import Count

from annotation.audit import record
from annotation.models import Assignment, Edition, Member, Rating
from annotation.rating.crowd import lock_pool, update_marks
from annotation.rating.dealing import withdraw
from annotation.rating.instructions import instructions_for, parts_of_speech
from lexcore.errors import InputError

SETTINGS = ["quota", "pairs_per_rater", "check_every", "repeat_every", "pass_mark", "consent"]


@transaction.atomic
def change_setup(edition: Edition, *, by: Member, **settings: Any) -> Edition:
    edition = lock_pool(edition)
    if "consent" in settings:
        settings["consent"] = settings["consent"].replace("\r\n", "\n")
    changes = {name: value for name, value in settings.items() if getattr(edition, name) != value}
    if (quota := changes.get("quota")) and quota < by.study.min_ratings:
        raise InputError(
            f"A release needs {by.study.min_ratings} ratings a pair, so with {quota} it would be "
            "empty. Ask for more here, or lower that number in the study's settings."
        )
    for name, value in changes.items():
        setattr(edition, name, value)
        what = "the consent text" if name == "consent" else f"{name} to {value or 'none'}"
        record(f"Changed {what} for {edition}", by=by)
    edition.save(update_fields=list(changes))
    if changes.keys() & {"quota", "pairs_per_rater", "repeat_every"}:
        # What raters hold was dealt under the old rules.
        rounds = [Rating.Round.INDEPENDENT, Rating.Round.REPEAT]
        withdraw(Assignment.objects.filter(rater__edition=edition, round__in=rounds))
    if changes.get("quota"):
        # It counts every pair's ratings, for which no rater should have to wait.
        transaction.on_commit(lambda: update_marks(edition))
    return edition


def count_probes(edition: Edition) -> dict[str, int]:
    probes = edition.probes.filter(active=True, validation=None).order_by("kind")
    return dict(probes.values_list("kind").annotate(Count("pk")))


def describe_rating(edition: Edition) -> dict[str, Any]:
    """For a release's record of its protocol."""
    wordings = instructions_for(edition, parts_of_speech(edition))
    return {
        "quota": edition.quota,
        "pairs_per_rater": edition.pairs_per_rater,
        "repeat_every": edition.repeat_every,
        "pass_mark": edition.pass_mark,
        "consent": bool(edition.consent),
        "probes": count_probes(edition),
        "questions": {pos: wording.question for pos, wording in wordings.items()},
    }
