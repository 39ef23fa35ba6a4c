from annotation.models import Study
from lexcore.tables.writing import Cell

HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")


def pairs_to_predict(study: Study) -> list[list[Cell]]:
    """Each pair of the current data sets once, hidden ones too, with an empty score to fill in."""
    datasets = study.datasets.filter(superseded=False).defer(None)
    pairs = dict.fromkeys(row.pair for dataset in datasets for row in dataset.rows())
    return [[*pair, None] for pair in pairs]
