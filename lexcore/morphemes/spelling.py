"""How alike words of two languages look."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

Spellings = Sequence[str] | np.ndarray


def likeness(left: Spellings, right: Spellings, least: float = 0) -> np.ndarray:
    """1 less the edit distance as a share of the longer word, for all pairs; 0 below `least`."""
    scorer = Levenshtein.normalized_similarity
    return cdist(left, right, scorer=scorer, score_cutoff=least, dtype=np.float32, workers=-1)
