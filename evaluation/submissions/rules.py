"""Predictions made elsewhere."""

from collections.abc import Sequence

import numpy as np
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from annotation.access import Access
from annotation.models import Study
from annotation.releases.secrecy import daily_quota
from evaluation.hiding.quota import QuotaError, tries_left
from evaluation.models import Entry, Submission
from evaluation.models.entry import language_pair
from evaluation.scoring.columns import make_columns
from evaluation.scoring.queue import queue_scoring
from evaluation.scoring.rules import current_golds, may_enter, record_predictions
from evaluation.submissions.reading import check_encoding, read_submission
from lexcore.errors import InputError
from lexcore.metrics.matching import Predictions
from lexgrade.accounts.models import User
from lexgrade.web.progress import tracked

RESOURCES = ["WordNet", "OMW", "MUSE", "Encoder", "Language model", "Own dictionary", "Other data"]
TRAINING = {
    "": "It saw none of this study's scores",
    "random": "It learnt from the train and dev parts of the random split",
    "lexical": "It learnt from the train and dev parts of the lexical split",
}


def submit(
    access: Access,
    file: UploadedFile,
    name: str,
    description: str = "",
    split: str = "",
    badges: Sequence[str] = (),
    language: str = "",
    *,
    by: User,
) -> tuple[Entry, list[str]]:
    """Score the file on each data set in its languages. Also returns notes on how rows matched.

    A file that is refused does not count against the quota.
    """
    study = access.study
    _check_quota(access, by)
    rows, encoding = read_submission(study, file, language)
    entry = Entry(
        study=study,
        name=name,
        description=description,
        split=split,
        badges=[badge for badge in RESOURCES if badge in badges] + ["Ratings"] * bool(split),
        language_pairs=sorted({language_pair(row.pair.lang1, row.pair.lang2) for row in rows}),
        submitter=by,
    )
    golds = [gold for gold in current_golds(study) if may_enter(entry, gold.dataset)]
    check_encoding(str(file.name), encoding, rows, golds)
    predictions = Predictions(rows, str(file.name))
    matches = {gold: predictions.match(gold.pairs) for gold in tracked(golds, "Matching the rows…")}
    if all(np.isnan(match.predicted).all() for match in matches.values()):
        raise InputError(
            f"{file.name}: no row gives a score to a released pair of this study. "
            "Start from the list of pairs to predict, and keep its words and languages."
        )
    with transaction.atomic():
        # Two requests cannot share a last try.
        Study.objects.select_for_update(no_key=True).get(pk=study.pk)
        _check_quota(access, by)
        entry.save()
        # By its id: the entry would otherwise keep these rows in memory after the request.
        Submission.objects.create(entry_id=entry.pk, rows=[(*row.pair, row.score) for row in rows])
    try:
        for gold, match in tracked(matches.items(), "Scoring…"):
            make_columns(gold)
            record_predictions(entry, gold, match.predicted)
    except Exception:
        queue_scoring(study)
        raise
    return entry, [
        f"{gold.dataset}: {note}"
        for gold, match in matches.items()
        for note in match.notes(unused=len(golds) == 1)
    ]


def may_withdraw(entry: Entry, access: Access, user: User | AnonymousUser) -> bool:
    return entry.submitter_id is not None and (access.is_manager or entry.submitter_id == user.pk)


def withdraw(entry: Entry, access: Access, *, by: User) -> None:
    """Take a submission off the leaderboard."""
    if not may_withdraw(entry, access, by):
        raise PermissionDenied
    Entry.objects.filter(pk=entry.pk).update(withdrawn=True)


def _check_quota(access: Access, user: User) -> None:
    if tries_left(access, user) == 0:
        raise QuotaError(
            f"You have used your {daily_quota(access.study)} submissions for the last 24 hours. "
            "Try again when the oldest is a day old."
        )
