"""What each rater's answers say about how they work. docs/agreement.md defines the flags."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

import numpy as np
from django.db.models import BigIntegerField, Count, F, Q, QuerySet, functions
from django.db.models.functions import Cast, Coalesce

from annotation.models import EditionPair, Member, Rating, Role
from annotation.models.people import IMPORT_UNFINISHED
from annotation.quality.agreement import Round, measure_rounds
from annotation.quality.flags import Run, flags_for, longest_run
from annotation.quality.scores import Scores, score_shares
from lexcore.agreement import Correlation
from lexcore.agreement.correlations import MIN_SHARED_PAIRS
from lexcore.agreement.ratings import Array
from lexcore.metrics.ranks import spearman
from lexgrade.database import fetch_columns

MISSING = -1
MICROSECONDS = 1e6


@dataclass
class RaterReport:
    """From the independent round. `repeats_close` are within one point of the first score."""

    rater: Member
    ratings: int = 0
    unknown: int = 0
    shares: list[float] = field(default_factory=list)
    with_rest: Correlation = field(default_factory=Correlation)
    repeats: int = 0
    repeats_close: int = 0
    checks: int = 0
    checks_right: int = 0
    median_seconds: float | None = None
    run: Run | None = None
    flags: list[str] = field(default_factory=list)


def rater_reports(scores: Scores, only: Member | None = None) -> list[RaterReport]:
    """Excluded raters are among them, measured against those who count."""
    raters = scores.edition.members.filter(role=Role.RATER).select_related("user", "qualification")
    raters = raters.exclude(exclusion_reason=IMPORT_UNFINISHED)
    reports = {rater.pk: RaterReport(rater) for rater in ([only] if only else raters)}
    if not reports:
        return []
    given = Rating.objects.filter(rater__in=list(reports), status=Rating.Status.CURRENT)
    answers = _first_answers(given)
    shares = dict(zip(scores.edition.study.scale, scores.shares(), strict=True))
    counted = measure_rounds(scores).independent
    repeats = _repeats(given)
    for own in np.split(answers, np.flatnonzero(np.diff(answers[:, 0])) + 1):
        if len(own):
            report = reports[int(own[0, 0])]
            _describe(report, own, counted, shares, repeats[report.rater.pk])
    for rater_id, asked, right in _checks(given):
        reports[rater_id].checks, reports[rater_id].checks_right = asked, right
    peers = [found.rho for found in counted.agreement.with_rest.values() if found.rho is not None]
    usual = median(peers) if peers else None
    for report in reports.values():
        report.flags = flags_for(report, usual)
    return list(reports.values())


def _first_answers(given: QuerySet[Rating]) -> Array:
    """Rater, pair, score and microseconds: by rater, and then in the order given."""
    first = given.filter(round=Rating.Round.INDEPENDENT, pair__state=EditionPair.State.SETTLED)
    time = Cast(functions.Round(F("seconds") * MICROSECONDS), BigIntegerField())
    rows = fetch_columns(
        first, "rater", "pair", Coalesce("score", MISSING), Coalesce(time, MISSING), "pk"
    )
    rater, *_, pk = rows.T
    return rows[np.argsort(rater * (pk.max(initial=0) + 1) + pk), :4]


def _repeats(given: QuerySet[Rating]) -> defaultdict[int, dict[int, int]]:
    repeats: defaultdict[int, dict[int, int]] = defaultdict(dict)
    rows = given.filter(round=Rating.Round.REPEAT, score__isnull=False)
    for rater, pair, score in fetch_columns(rows, "rater", "pair", "score").tolist():
        repeats[rater][pair] = score
    return repeats


def _checks(given: QuerySet[Rating]) -> QuerySet:
    """A check pair that the manager removed, say for being wrong, counts against nobody."""
    right = Q(score__gte=F("probe__low"), score__lte=F("probe__high"))
    checks = given.filter(round=Rating.Round.CHECK, pair=None, probe__active=True)
    return checks.values_list("rater").annotate(asked=Count("pk"), right=Count("pk", filter=right))


def _describe(
    report: RaterReport,
    own: Array,
    counted: Round,
    shares: dict[int, float],
    repeats: dict[int, int],
) -> None:
    known = own[own[:, 2] != MISSING]
    pairs, scores = known[:, 1], known[:, 2]
    report.ratings, report.unknown = len(known), len(own) - len(known)
    report.shares = score_shares(scores, range(min(shares), max(shares) + 1))
    if report.rater.excluded:
        report.with_rest = _against_means(pairs, scores, counted)
    else:
        report.with_rest = counted.agreement.with_rest.get(report.rater.pk, Correlation())
    repeated = np.isin(pairs, list(repeats))
    gaps = scores[repeated] - [repeats[pair] for pair in pairs[repeated]]
    report.repeats, report.repeats_close = len(gaps), int((abs(gaps) <= 1).sum())
    # Imported ratings have no times, and their order is the file's.
    timed = known[:, 3] != MISSING
    if timed.any():
        report.median_seconds = float(np.median(known[timed, 3] / MICROSECONDS))
        report.run = longest_run(scores[timed], shares)


def _against_means(pairs: Array, scores: Array, counted: Round) -> Correlation:
    _, own, theirs = np.intersect1d(pairs, counted.pair_ids, return_indices=True)
    if len(own) < MIN_SHARED_PAIRS:
        return Correlation(None, len(own))
    return Correlation(spearman(scores[own], counted.means[theirs]), len(own))
