"""Releasing an edition, and deriving its cross-lingual sets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from annotation.audit import record as audit
from annotation.files.imports.staged_ratings import check_no_import
from annotation.models import Dataset, Edition, Member, Release, Study
from annotation.models.release import Row
from annotation.releases.datasets import store_dataset
from annotation.releases.record import describe_edition
from annotation.releases.snapshot import SingleRating, Snapshot, single_ratings, take_snapshot
from lexcore.derivation import derive, exact
from lexcore.errors import InputError
from lexgrade.database import consistent_read
from lexgrade.web.progress import report, tracked

# Published sets have a few means just off their scale.
STRAY = Fraction(1, 2)


def release_edition(edition: Edition, *, by: Member, note: str = "") -> Release:
    """Release the mean of each pair that has the study's minimum of counted ratings."""
    report("Reading the ratings…")
    with consistent_read():
        check_no_import(pk=edition.pk)
        ratings = single_ratings(edition)
        by_pair = defaultdict(list)
        for position, _, score in ratings:
            by_pair[position].append(score)
        means = {
            position: Fraction(sum(scores), len(scores))
            for position, scores in by_pair.items()
            if len(scores) >= edition.study.min_ratings
        }
        snapshot = take_snapshot(edition, means, ratings, "too few ratings")
        record = describe_edition(edition, snapshot)
    if not snapshot.rows:
        needed = edition.study.min_ratings
        raise InputError(f"No pair in {edition} has the {needed} ratings that a release needs.")
    return _store(edition, snapshot, record, note, by)


def release_scores(
    edition: Edition,
    scores: Mapping[int, Fraction],
    *,
    by: Member,
    note: str = "",
    ratings: Sequence[SingleRating] = (),
    record: Mapping[str, Any] | None = None,
) -> Release:
    """Release scores that were collected elsewhere, given by source position."""
    snapshot = take_snapshot(edition, scores, ratings, "no score")
    if not snapshot.rows:
        raise InputError(f"No pair in {edition} has a score to release.")
    return _store(edition, snapshot, {"basis": "given scores", **(record or {})}, note, by)


def release_source_scores(edition: Edition, *, by: Member, note: str = "") -> Release:
    """Release the scores that came with the source pairs, as the paper did for English."""
    if not edition.is_source:
        raise InputError("Only the source language has scores that came with the pairs.")
    given = edition.study.pairs.values_list("position", "score")
    scores = {position: exact(score) for position, score in given if score is not None}
    low, high = edition.study.scale_min, edition.study.scale_max
    for position, score in scores.items():
        if not low - STRAY <= score <= high + STRAY:
            raise InputError(
                f"Source pair {position} has the score {float(score):g}, but the study's scale is "
                f"{low} to {high}. Scores on another scale cannot be paired with your raters'."
            )
    return release_scores(edition, scores, by=by, note=note)


def _store(
    edition: Edition, snapshot: Snapshot, record: dict[str, Any], note: str, by: Member
) -> Release:
    content, ours = snapshot.content(), _Side(edition.pk, snapshot.rows, snapshot.revisions)

    @cache
    def derived(other: Dataset, max_diff: Decimal, symmetric: bool) -> list[Row]:
        theirs = _Side(other.release.edition_id, other.rows(), other.release.part("revisions"))
        first, second = sorted([ours, theirs])
        return _derive(first, second, Fraction(max_diff), symmetric)

    # Ahead of the lock, which holds up raters. Under it, only what has changed since is redone.
    others = [each for each in _latest_sets(edition.study) if each.lang1 != edition.language]
    for other in tracked(others, "Deriving the cross-lingual sets…"):
        derived(other, edition.study.max_diff, edition.study.symmetric)
    report("Storing the release…")
    with transaction.atomic():
        # Two languages released at the same moment must still meet each other.
        study = Study.objects.select_for_update(no_key=True).get(pk=edition.study_id)
        latest = {dataset.lang1: dataset for dataset in _latest_sets(study)}
        previous = latest.pop(edition.language, None)
        release = Release(edition=edition, number=1, note=note, content=content, by=by)
        release.record = record | {"max_diff": str(study.max_diff)}
        if previous:
            _follow(previous, release, snapshot.rows)
        release.save()
        dataset = store_dataset(Dataset.Kind.RELEASE, snapshot.rows, release)
        for other in latest.values():
            first, second = sorted([release, other.release], key=lambda side: side.edition_id)
            rows = derived(other, study.max_diff, study.symmetric)
            store_dataset(Dataset.Kind.DERIVED, rows, first, second, study.max_diff)
        audit(f"Released {release} with {dataset.size:,} pairs", by=by)
    return release


def _latest_sets(study: Study) -> QuerySet[Dataset]:
    current = study.datasets.filter(kind=Dataset.Kind.RELEASE, superseded=False)
    return current.select_related("release__edition").defer("release__content")


def _follow(previous: Dataset, release: Release, rows: list[Row]) -> None:
    old = previous.release
    if old.record == release.record and old.content == release.content and previous.rows() == rows:
        raise InputError(f"Nothing has changed since {previous}.")
    release.number = old.number + 1
    # Otherwise releasing again would give away scores that the manager hid.
    release.hidden_split, release.daily_quota = old.hidden_split, old.daily_quota


class _Side(NamedTuple):
    edition_id: int
    rows: list[Row]
    revisions: list[tuple[int, int]]


def _derive(first: _Side, second: _Side, max_diff: Fraction, symmetric: bool) -> list[Row]:
    # A source pair that was replaced between the two releases is two different pairs.
    replaced = {at for at, _ in dict(first.revisions).items() ^ dict(second.revisions).items()}
    one, other = (
        {
            row.sources[0]: (row.pair, row.score)
            for row in side.rows
            if row.sources[0] not in replaced
        }
        for side in (first, second)
    )
    return [Row(*pair, mean, of) for pair, mean, of in derive(one, other, max_diff, symmetric)]
