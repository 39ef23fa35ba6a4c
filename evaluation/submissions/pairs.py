from annotation.models import Study
from lexcore.tables.writing import Rows

HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")


def pairs_to_predict(study: Study) -> Rows:
    """Each pair of the current data sets once, hidden ones too, with an empty score to fill in."""
    datasets = study.datasets.filter(superseded=False).defer(None)
    pairs = dict.fromkeys(pair for dataset in datasets for pair in dataset.pairs())
    return ((*pair, None) for pair in pairs)
