"""How much of a hidden test set the source scores give away."""

from typing import NamedTuple

from annotation.models import Study
from annotation.releases.secrecy import HIDEABLE
from evaluation.scoring.columns import make_columns
from evaluation.scoring.rules import current_golds
from lexgrade.web.progress import tracked


class Exposure(NamedTuple):
    """`copy_source` is ρ on the test pairs of predicting each pair's source score."""

    dataset: str
    split: str
    pairs: int
    copy_source: float


def exposures(study: Study) -> list[Exposure]:
    """Of every current data set, even if the manager is quicker than the worker."""
    for gold in tracked(current_golds(study), "Preparing the data sets…"):
        make_columns(gold)
    return known_exposures(study)


def known_exposures(study: Study) -> list[Exposure]:
    columns = study.columns.filter(dataset__superseded=False, part__in=HIDEABLE)
    rows = columns.values_list("name", "part", "size", "copy_source")
    return [Exposure(name, part, size, rho) for name, part, size, rho in rows if rho is not None]


def warning(study: Study, split: str) -> str:
    found = [exposure for exposure in exposures(study) if exposure.split == split]
    if not found:
        return ""
    worst = max(found, key=lambda exposure: exposure.copy_source)
    return (
        f"Anyone who has the source scores gets ρ {worst.copy_source:.3f} on the hidden pairs of "
        f"{worst.dataset} by copying them."
    )
