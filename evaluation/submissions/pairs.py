from annotation.models import Study
from lexcore.tables.writing import Rows

HEADER = ("word1", "lang1", "word2", "lang2", "pos", "score")


def pairs_to_predict(study: Study) -> Rows:
    """Each pair of the current data sets once, hidden ones too, with an empty score to fill in."""
    contents = study.datasets.filter(superseded=False).values_list("content", flat=True)
    # A stored row begins with its pair, and making a `Row` of each would double the time.
    return dict.fromkeys((*row[:5], None) for rows in contents.iterator(1) for row in rows)
