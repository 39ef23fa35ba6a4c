"""Agreement between raters who need not have rated the same pairs. Undefined figures are None."""

from lexcore.agreement.measures import Agreement, Correlation, Figure, measure_agreement
from lexcore.agreement.ratings import Ratings
from lexcore.agreement.reliability import Reliability, split_half

__all__ = [
    "Agreement",
    "Correlation",
    "Figure",
    "Ratings",
    "Reliability",
    "measure_agreement",
    "split_half",
]
