"""Princeton WordNet 3.0, and the wordnets of other languages that are keyed to it."""

from lexcore.wordnet.graph import load_wordnet
from lexcore.wordnet.omw import load_omw

__all__ = ["load_omw", "load_wordnet"]
