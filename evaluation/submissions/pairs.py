from collections.abc import Iterator

from annotation.models import Dataset, Study
from evaluation.models.entry import language_pair
from lexcore.tables.writing import Cell

HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")


def pairs_to_predict(study: Study) -> Iterator[tuple[Cell, ...]]:
    """Each pair of the current data sets once, hidden ones too, with an empty score to fill in."""
    alike: dict[str, list[Dataset]] = {}  # Only sets in the same languages can share a pair.
    for dataset in study.datasets.filter(superseded=False):
        alike.setdefault(language_pair(dataset.lang1, dataset.lang2), []).append(dataset)
    for datasets in alike.values():
        yield from dict.fromkeys((*row[:5], None) for one in datasets for row in one.rows())
