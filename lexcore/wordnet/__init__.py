"""Princeton WordNet 3.0, and the wordnets of other languages that are keyed to it."""

from lexcore.wordnet.graph import ANTONYM, HYPERNYMS, HYPONYMS, Sense, WordNet, load_wordnet
from lexcore.wordnet.omw import load_omw

__all__ = ["ANTONYM", "HYPERNYMS", "HYPONYMS", "Sense", "WordNet", "load_omw", "load_wordnet"]
