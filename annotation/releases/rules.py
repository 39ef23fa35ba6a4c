"""Releasing an edition, and deriving its cross-lingual sets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from django.db import transaction

from annotation.audit import record as audit
from annotation.models import Dataset, Edition, Member, Release, Study
from annotation.models.release import Row
from annotation.releases.datasets import store_dataset
from annotation.releases.record import describe_edition
from annotation.releases.snapshot import SingleRating, Snapshot, single_ratings, take_snapshot
from lexcore.derivation import derive, exact
from lexcore.errors import InputError
from lexcore.words import Pair
from lexgrade.database import consistent_read

# Published sets have a few means just off their scale.
STRAY = Fraction(1, 2)


def release_edition(edition: Edition, *, by: Member, note: str = "") -> Release:
    """Release the mean of each pair that has the study's minimum of counted ratings."""
    with consistent_read():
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


@transaction.atomic
def _store(
    edition: Edition, snapshot: Snapshot, record: dict[str, Any], note: str, by: Member
) -> Release:
    # Two languages released at the same moment must still meet each other.
    study = Study.objects.select_for_update().get(pk=edition.study_id)
    record = record | {"max_diff": str(study.max_diff)}
    current = study.datasets.filter(kind=Dataset.Kind.RELEASE, superseded=False)
    others = {dataset.lang1: dataset for dataset in current.select_related("release__edition")}
    previous = others.pop(edition.language, None)
    content = snapshot.content()
    before = previous and (previous.rows(), previous.release.record, previous.release.content)
    if before == (snapshot.rows, record, content):
        raise InputError(f"Nothing has changed since {previous}.")
    number = previous.release.number + 1 if previous else 1
    release = edition.releases.create(
        number=number, note=note, record=record, content=content, by=by
    )
    if previous:
        # Otherwise releasing again would give away scores that the manager hid.
        release.hidden_split = previous.release.hidden_split
        release.daily_quota = previous.release.daily_quota
        release.save(update_fields=["hidden_split", "daily_quota"])
    dataset = store_dataset(Dataset.Kind.RELEASE, snapshot.rows, release)
    for other in others.values():
        _derive(study, *sorted([dataset, other], key=lambda side: side.release.edition_id))
    audit(f"Released {release} with {dataset.size:,} pairs", by=by)
    return release


def _derive(study: Study, first: Dataset, second: Dataset) -> None:
    # A source pair that was replaced between the two releases is two different pairs.
    revisions = [dict(side.release.part("revisions")) for side in (first, second)]
    replaced = {position for position, _ in revisions[0].items() ^ revisions[1].items()}

    def scored(dataset: Dataset) -> dict[int, tuple[Pair, Fraction]]:
        rows = (row for row in dataset.rows() if row.sources[0] not in replaced)
        return {row.sources[0]: (row.pair, row.score) for row in rows}

    pairs = derive(
        scored(first), scored(second), Fraction(study.max_diff), symmetric=study.symmetric
    )
    rows = [Row(*derived.pair, derived.score, tuple(derived.sources)) for derived in pairs]
    store_dataset(Dataset.Kind.DERIVED, rows, first.release, second.release, study.max_diff)
