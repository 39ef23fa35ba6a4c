"""Figures that papers report on the published data sets. They are cited, never measured here."""

from typing import NamedTuple

from lexcore.benchmarks import BINARY

CLEAR_PAPER = "Vulić, Ponzetto and Glavaš 2019"
RATERS_OF_A_TRANSLATION = 4


class Reported(NamedTuple):
    """`part` is "all", the name of a split, or "binary". `values` are by data set."""

    name: str
    paper: str
    part: str
    values: dict[str, float]


def _table_4(name: str, *accuracies: float) -> Reported:
    return Reported(name, CLEAR_PAPER, "binary", dict(zip(BINARY, accuracies, strict=True)))


MEAN_IAA = Reported(
    "Mean-IAA", CLEAR_PAPER, "all", {"en": 0.864, "de": 0.803, "it": 0.809, "hr": 0.882}
)
PAIRWISE_IAA = Reported(
    "Pairwise-IAA", CLEAR_PAPER, "all", {"en": 0.854, "de": 0.741, "it": 0.736, "hr": 0.840}
)
MODELS = [
    Reported("CLEAR", CLEAR_PAPER, "all", {"en": 0.701}),
    Reported("LEAR", "Vulić and Mrkšić 2018", "all", {"en": 0.686}),
    Reported("Fine-tuned RoBERTa-large", "Pitarch et al. 2023", "random", {"en": 0.828}),
    Reported("Fine-tuned RoBERTa-large", "Pitarch et al. 2023", "lexical", {"en": 0.794}),
    _table_4("CLEAR", 0.821, 0.885, 0.791, 0.871, 0.783, 0.814),
    _table_4("TRANS", 0.766, 0.759, 0.764, 0.751, 0.690, 0.696),
    _table_4("BI-SPARSE", 0.566, 0.667, 0.590, 0.636, 0.526, 0.668),
    _table_4("CL-DEP", 0.538, 0.610, 0.602, 0.562, 0.567, 0.631),
]
