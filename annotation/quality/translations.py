"""The manager's view of an edition's translations, and the doubtful ones among them."""

from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from annotation.access import Access
from annotation.adjudication.queue import OPEN_REPORTS
from annotation.models import Edition, EditionPair, Role
from annotation.quality.scores import Scores, pair_means
from annotation.settling import State
from annotation.translation.checks import Checker, describe
from annotation.translation.lookup import WORD_FIELDS, search_pairs, source_scores, with_answers
from lexcore.words import WordPair

SHOWN = {
    "all": "All",
    "translating": "Being translated",
    "adjudicating": "With the adjudicator",
    "settled": "Settled",
    "untranslatable": "Untranslatable",
    "reported": "Reported by raters",
    "checks": "Failing checks",
    "suspect": "Suspect",
}


class Shift(NamedTuple):
    source_score: float
    mean: float
    ratings: int

    @property
    def size(self) -> float:
        return round(self.mean - self.source_score, 9)


class Listing:
    """The pairs of one list, which pages and the API slice. Only a slice's pairs are loaded."""

    def __init__(
        self, access: Access, edition: Edition, show: str, search: str, limit: float | None = None
    ) -> None:
        self.access, self.edition = access, edition
        self.limit = default_limit(edition) if limit is None else limit
        self.checks = failed_checks(edition) if show == "checks" else {}
        self.shifts = suspects(edition, self.limit) if show == "suspect" else {}
        pairs = search_pairs(_with_status(edition, show), search)
        self.ids = list(pairs.order_by("pk").values_list("pk", flat=True))
        if show in ("checks", "suspect"):
            found = set(self.ids)
            self.ids = [pair_id for pair_id in self.checks or self.shifts if pair_id in found]

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, part: slice) -> list[EditionPair]:
        ids = self.ids[part]
        reports = Prefetch("reports", OPEN_REPORTS, to_attr="open_reports")
        pairs = with_answers(self.edition.pairs.all()).prefetch_related(reports).in_bulk(ids)
        for pair in pairs.values():
            checks = describe(self.checks.get(pair.pk, []))
            vars(pair).update(checks=checks, shift=self.shifts.get(pair.pk))
            if must_stay_blind(self.access, pair):
                vars(pair).update(answers=[])
        return [pairs[pair_id] for pair_id in ids]


def must_stay_blind(access: Access, pair: EditionPair) -> bool:
    """A manager who also translates must not see the other answer before giving their own."""
    return pair.state == State.TRANSLATING and any(
        (member.role, member.edition_id) == (Role.TRANSLATOR, pair.edition_id)
        for member in access.memberships
    )


def default_limit(edition: Edition) -> float:
    """A third of the scale."""
    return round((edition.study.scale_max - edition.study.scale_min) / 3, 1)


def failed_checks(edition: Edition) -> dict[int, list[str]]:
    """By pair id, in order, for the settled pairs whose checks nobody has dismissed."""
    settled = edition.pairs.filter(state=State.SETTLED).order_by("pk")
    rows = [
        (pair_id, dismissed, WordPair(*words[:2]), WordPair(*words[2:]))
        for pair_id, dismissed, *words in settled.values_list(
            "pk", "checks_dismissed", *WORD_FIELDS
        )
    ]
    checker = Checker(edition, (row[2:] for row in rows))
    return {
        pair_id: failed
        for pair_id, dismissed, source, words in rows
        if not dismissed and (failed := checker.failed(source, words))
    }


def suspects(edition: Edition, limit: float) -> dict[int, Shift]:
    """By pair id, the farthest first: means at least `limit` away from the source score."""
    ratings = Scores(edition).reviewed
    figures = zip(pair_means(ratings).tolist(), ratings.counts().tolist(), strict=True)
    rated = dict(zip(ratings.pair_ids.tolist(), figures, strict=True))
    pairs = edition.pairs.filter(shift_accepted=False).values_list("pk", "source", "source__score")
    rows = [row for row in pairs if rated.get(row[0], (0, 0))[1] >= edition.study.min_ratings]
    scores = source_scores(edition.study, {source: score for _, source, score in rows})
    shifts = {
        pair_id: Shift(scores[source], *rated[pair_id])
        for pair_id, source, _ in rows
        if source in scores
    }
    far = [(pair_id, shift) for pair_id, shift in shifts.items() if abs(shift.size) >= limit]
    return dict(sorted(far, key=lambda item: (-abs(item[1].size), item[0])))


def _with_status(edition: Edition, show: str) -> QuerySet[EditionPair]:
    if show == "reported":
        return edition.pairs.filter(pk__in=OPEN_REPORTS.values("pair"))
    return edition.pairs.filter(state=show) if show in State.values else edition.pairs.all()
