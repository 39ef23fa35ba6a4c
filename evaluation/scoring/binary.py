"""The published sets for binary detection, once an administrator has fetched them."""

from evaluation.models import Column, Entry, Part
from lexcore.benchmarks import BINARY, binary_set
from lexcore.catalogue import is_present
from lexcore.metrics.scoring import Score, best_threshold, score_binary
from lexcore.models import Scorer


def unscored_binary_sets(entry: Entry) -> list[str]:
    names = [name for name in BINARY if entry.covers(name.split("-")[0], "en")]
    if not (entry.model_id and names and is_present("hyperlex")):
        return []
    scored = entry.results.filter(column__part=Part.BINARY).values_list("column__name", flat=True)
    return [name for name in names if name not in scored]


def detect(entry: Entry, scorer: Scorer, name: str) -> tuple[Column, Score]:
    """Accuracy on the test part, at the threshold that does best on the train part."""
    train, test = binary_set(name, "train"), binary_set(name, "test")
    column, _ = entry.study.columns.get_or_create(
        part=Part.BINARY, benchmark=name, defaults={"name": name, "size": len(test.pairs)}
    )
    threshold = best_threshold(train.labels, scorer.score(train.pairs))
    return column, score_binary(test.labels, scorer.score(test.pairs), threshold)
