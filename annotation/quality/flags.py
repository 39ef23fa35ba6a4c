"""Signs that a rater deserves a closer look. Each needs enough answers to rest on."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lexcore.agreement.ratings import Array

if TYPE_CHECKING:
    from annotation.quality.raters import RaterReport

ENOUGH_PAIRS, ENOUGH_REPEATS, ENOUGH_CHECKS = 20, 10, 4
WEAK_RHO, RHO_BELOW_USUAL = 0.3, 0.2
LEAST_RIGHT = 0.7
FASTEST_SECONDS = 0.8
SHORTEST_ODD_RUN, RUN_CHANCE, MOST_HONEST_SHARE = 10, 0.001, 0.6

MEANINGS = {
    "failed the test": "They did not pass the qualification test, and get no pairs.",
    "reversed scale": f"ρ with the rest is −{WEAK_RHO} or lower.",
    "low agreement": f"ρ with the rest is under {WEAK_RHO}, or {RHO_BELOW_USUAL} under the median.",
    "inconsistent": f"Under {LEAST_RIGHT:.0%} of repeats are within a point of the first score.",
    "fails checks": f"Under {LEAST_RIGHT:.0%} of the check pairs are right.",
    "too fast": f"The median time a pair is under {FASTEST_SECONDS} seconds.",
    "long run": "One score came more often in a row than chance explains.",
}


class Run(NamedTuple):
    """`chance` bounds the probability of so long a run in pairs that come in random order."""

    length: int
    score: int
    chance: float


def longest_run(scores: Array, everyones_shares: dict[int, float]) -> Run:
    edges = np.flatnonzero(np.diff(scores, prepend=-1, append=-1))
    lengths = np.diff(edges)
    length, score = int(lengths.max()), int(scores[edges[lengths.argmax()]])
    # Someone who mostly presses one key must not set their own standard.
    share = max(everyones_shares[score], min((scores == score).mean(), MOST_HONEST_SHARE))
    return Run(length, score, min(1.0, float(len(scores) * share**length)))


def flags_for(report: RaterReport, usual_rho: float | None) -> list[str]:
    rho, shared = report.with_rest
    run, pace = report.run, report.median_seconds
    qualification = getattr(report.rater, "qualification", None)
    flags = ["failed the test"] if qualification and not qualification.admitted else []
    if rho is not None and shared >= ENOUGH_PAIRS:
        if rho <= -WEAK_RHO:
            flags.append("reversed scale")
        elif rho < max(WEAK_RHO, (usual_rho or 0) - RHO_BELOW_USUAL):
            flags.append("low agreement")
    if report.repeats >= ENOUGH_REPEATS and report.repeats_close / report.repeats < LEAST_RIGHT:
        flags.append("inconsistent")
    if report.checks >= ENOUGH_CHECKS and report.checks_right / report.checks < LEAST_RIGHT:
        flags.append("fails checks")
    if pace is not None and report.ratings >= ENOUGH_PAIRS and pace < FASTEST_SECONDS:
        flags.append("too fast")
    if run and run.length >= SHORTEST_ODD_RUN and run.chance < RUN_CHANCE:
        flags.append("long run")
    return flags
