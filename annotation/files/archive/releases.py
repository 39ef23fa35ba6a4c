"""Checks on an archive's releases and data sets, whose JSON no field's validator looks into."""

from collections import defaultdict
from fractions import Fraction
from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta, convert

from annotation.models import Dataset, Release
from annotation.releases.datasets import content_hash

Count = Annotated[int, Meta(ge=0)]
Share = Annotated[float, Meta(le=1)]


class _Figure(TypedDict):
    value: Share | None
    interval: tuple[Share, Share] | None


class _Round(TypedDict):
    pairwise: _Figure
    mean: _Figure
    alpha: _Figure


class _Reliability(TypedDict):
    value: Share
    ceiling: Share
    interval: NotRequired[tuple[Share, Share] | None]
    ceiling_interval: NotRequired[tuple[Share, Share] | None]


class _Translation(TypedDict):
    compared: Count
    agreed: Count
    pairs: Share


class _Agreement(TypedDict):
    independent: _Round
    reviewed: NotRequired[_Round | None]
    reliability: NotRequired[_Reliability | None]
    translation: NotRequired[_Translation | None]
    source: NotRequired[str]


class _Protocol(TypedDict, total=False):
    probes: dict[str, Any]


class _Rater(TypedDict):
    pseudonym: str
    ratings: Count
    native_languages: list[str]


class _Exclusion(TypedDict):
    pseudonym: str
    reason: str


class _Record(TypedDict, total=False):
    """A release of ratings has all of these."""

    protocol: _Protocol
    agreement: _Agreement
    raters: list[_Rater]
    exclusions: list[_Exclusion]


class _Content(TypedDict):
    ratings: list[tuple[int, str, int]]
    left_out: list[tuple[int, str]]
    revisions: list[tuple[int, int]]
    relations: list[tuple[int, str]]


def check_dataset(dataset: Dataset, pairs: int) -> None:
    """Raise ValueError, or what else damage leads to, unless pages can rely on it."""
    rows = dataset.rows()
    _require(content_hash(dataset.content) == dataset.content_hash and len(rows) == dataset.size)
    convert(dataset.content, list[tuple[str, str, str, str, str, tuple[int, int], list[int]]])
    _require(all(source in range(1, pairs + 1) for row in rows for source in row.sources))
    if dataset.kind == Dataset.Kind.RELEASE:
        scores = {position: row.score for row in rows for [position] in [row.sources]}
        _check_release(dataset.release, scores)


def _check_release(release: Release, scores: dict[int, Fraction]) -> None:
    basis, record = release.record["basis"], convert(release.record, _Record)
    is_whole = record.keys() == _Record.__annotations__.keys()
    _require(basis == "given scores" or (basis == "ratings" and is_whole))
    given: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for position, rater, score in convert(release.content, _Content)["ratings"]:
        _require(position in scores and rater not in given[position])
        given[position][rater] = score
    if basis == "ratings":
        # The content hash covers the scores alone, so the ratings are held to them.
        _require(scores == {at: Fraction(sum(of.values()), len(of)) for at, of in given.items()})


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("a release is damaged")
