"""What a release recorded of its protocol, raters and agreement, in words."""

from collections import Counter
from typing import Any

from annotation.models import Release
from lexcore.charts.canvas import figure
from lexcore.languages import language_name

Facts = list[tuple[str, str]]

PROTOCOL_LABELS = {
    "questions": "Question",
    "scale": "Scale",
    "symmetric": "Word order is ignored",
    "min_ratings": "Ratings that a pair needed",
    "may_rate_own_pairs": "People could rate pairs that they translated",
    "quota": "Limit of raters a pair",
    "pairs_per_rater": "Limit of pairs a rater",
    "repeat_every": "Answers between repeated pairs",
    "probes": "Pairs with a known answer",
    "pass_mark": "Pass mark of the qualification (%)",
    "consent": "A consent form was shown",
}
MEASURES = {"pairwise": "Pairwise-IAA", "mean": "Mean-IAA", "alpha": "Krippendorff’s alpha"}


def release_sections(release: Release) -> dict[str, Facts]:
    record = release.record
    return {
        "Protocol": _protocol(release),
        "Raters": _raters(record.get("raters", [])),
        "Agreement": _agreement(record.get("agreement", {}), record["basis"] != "ratings"),
        "Exclusions": _exclusions(release),
    }


def _protocol(release: Release) -> Facts:
    from_ratings = release.record.get("basis") == "ratings"
    basis = (
        "The mean of each counted rater’s latest score" if from_ratings else "Collected elsewhere"
    )
    facts = [("Scores", basis), *([("Note", release.note)] if release.note else [])]
    protocol = dict(release.record.get("protocol", {}))
    if not protocol.get("probes", {}).get("qualification"):
        protocol.pop("pass_mark", None)
    shown = [key for key in PROTOCOL_LABELS if key in protocol]
    return facts + [(PROTOCOL_LABELS[key], _plain(protocol[key])) for key in shown]


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, list):
        return " to ".join(map(str, value))
    if isinstance(value, dict):
        value = "\n".join(f"{key}: {it}" if key else str(it) for key, it in value.items() if it)
    return str(value or "None")


def _raters(raters: list[dict[str, Any]]) -> Facts:
    if not raters:
        return []
    counts = [rater["ratings"] for rater in raters]
    native = Counter(tag for rater in raters for tag in rater["native_languages"] or [""])
    spoken = (
        f"{language_name(tag) if tag else 'not stated'} ({count})"
        for tag, count in native.most_common()
    )
    fewest, most = min(counts), max(counts)
    each = f"{most:,}" if fewest == most else f"from {fewest:,} to {most:,}"
    return [
        ("Counted raters", str(len(raters))),
        ("Ratings", f"{sum(counts):,}, {each} a rater"),
        ("Native languages", ", ".join(spoken)),
    ]


def _agreement(record: dict[str, Any], cited: bool) -> Facts:
    facts = []
    for name, suffix in (
        ("independent", ", as its authors report" * cited),
        ("reviewed", ", after review"),
    ):
        for key, label in MEASURES.items() if record.get(name) else ():
            value, interval = record[name][key]["value"], record[name][key]["interval"]
            if value is None and cited:
                continue
            facts.append((label + suffix, _bounded(value, interval)))
    if source := record.get("source"):
        facts.append(("Source", source))
    if reliability := record.get("reliability"):
        of_means = _bounded(reliability["value"], reliability.get("interval"))
        ceiling = _bounded(reliability["ceiling"], reliability.get("ceiling_interval"))
        facts += [("Reliability of the means", of_means), ("Ceiling for a model’s ρ", ceiling)]
    if translation := record.get("translation"):
        agreed = f"{translation['agreed']:,} of {translation['compared']:,} pairs"
        facts.append(("Translators agreed on", f"{agreed} ({translation['pairs']:.1%})"))
    return facts


def _bounded(value: float | None, interval: list[float] | None) -> str:
    bounds = " (95% interval {} to {})".format(*map(figure, interval)) if interval else ""
    return figure(value) + bounds


def _exclusions(release: Release) -> Facts:
    reasons = Counter(reason for _, reason in release.part("left_out"))
    pairs = "; ".join(f"{count:,} ({reason})" for reason, count in reasons.most_common())
    facts = [("Pairs left out", pairs or "None")]
    if (excluded := release.record.get("exclusions")) is not None:
        raters = "; ".join(
            f"{row['pseudonym']} ({row['reason'] or 'no reason'})" for row in excluded
        )
        facts.append(("Raters excluded", raters or "None"))
    return facts
