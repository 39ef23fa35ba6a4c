"""Checks on an archive's releases and data sets, whose JSON no field's validator looks into."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

from jsonschema import Draft202012Validator

from annotation.models import Dataset, Release
from annotation.releases.datasets import content_hash

Schema = dict[str, Any]


def _object(optional: Schema | None = None, **required: Schema) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": [*required]}


def _list(item: Schema, **limits: int) -> Schema:
    return {"type": "array", "items": item, **limits}


def _maybe(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


_TEXT, _COUNT = {"type": "string"}, {"type": "integer", "minimum": 0}
_SHARE = {"type": "number", "maximum": 1}
_FIGURE = _object(value=_maybe(_SHARE), interval=_maybe(_list(_SHARE, minItems=2, maxItems=2)))
_ROUND = _object(pairwise=_FIGURE, mean=_FIGURE, alpha=_FIGURE)
_AGREEMENT = {
    "reviewed": _maybe(_ROUND),
    "reliability": _maybe(_object(value=_SHARE, ceiling=_SHARE)),
    "translation": _maybe(_object(compared=_COUNT, agreed=_COUNT, pairs=_SHARE)),
    "source": _TEXT,
}
_FACTS = {
    "protocol": _object({"probes": _object()}),
    "agreement": _object(_AGREEMENT, independent=_ROUND),
    "raters": _list(_object(pseudonym=_TEXT, ratings=_COUNT, native_languages=_list(_TEXT))),
    "exclusions": _list(_object(pseudonym=_TEXT, reason=_TEXT)),
}
_RECORDS = {
    "ratings": Draft202012Validator(_object(None, **_FACTS)),
    "given scores": Draft202012Validator(_object(_FACTS)),
}


def check_dataset(dataset: Dataset, pairs: int) -> None:
    """Raise ValueError, or what else damage leads to, unless pages can rely on it."""
    rows = dataset.rows()
    _require(content_hash(dataset.content) == dataset.content_hash and len(rows) == dataset.size)
    _require(_have_types([row.pair for row in rows], str, str, str, str, str))
    _require(all(source in range(1, pairs + 1) for row in rows for source in row.sources))
    if dataset.kind == Dataset.Kind.RELEASE:
        scores = {position: row.score for row in rows for [position] in [row.sources]}
        _check_release(dataset.release, scores)


def _check_release(release: Release, scores: dict[int, Fraction]) -> None:
    record, content = release.record, release.content
    _require(_RECORDS[record["basis"]].is_valid(record))
    _require(_have_types(content["ratings"], int, str, int))
    _require(_have_types(content["left_out"], int, str))
    _require(_have_types(content["revisions"], int, int))
    _require(_have_types(content["relations"], int, str))
    given: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for position, rater, score in content["ratings"]:
        _require(position in scores and rater not in given[position])
        given[position][rater] = score
    if record["basis"] == "ratings":
        # The content hash covers the scores alone, so the ratings are held to them.
        _require(scores == {at: Fraction(sum(of.values()), len(of)) for at, of in given.items()})


def _have_types(rows: Any, *types: type) -> bool:
    return isinstance(rows, list) and all(tuple(map(type, row)) == types for row in rows)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("a release is damaged")
