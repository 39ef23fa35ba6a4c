"""What a model can be trained from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from lexcore.vectors.sources import is_encoder
from lexcore.words import Pair

RELATIONS = ("synonyms", "antonyms", "entailment")


class ConstraintFile(NamedTuple):
    """Two words a line, in one of `RELATIONS`. For entailment the narrower word comes first."""

    relation: str
    language: str
    path: Path


class Dictionary(NamedTuple):
    """Source words and their translations into `language`.

    A `Path` is a file with two words a line. A string names a resource of the catalogue.
    """

    language: str
    location: Path | str

    @property
    def is_wordnet(self) -> bool:
        return isinstance(self.location, str) and self.location.startswith("omw-")


class StoredAligner(NamedTuple):
    """A morpheme aligner's folder, and which of its links people accepted or rejected.

    A link is a morpheme of the model's target language, and one of its source language.
    """

    folder: Path
    verdicts: Mapping[tuple[str, str], bool] = {}


class RatedPair(NamedTuple):
    pair: Pair
    score: float
    source: str = ""  # Equal for all translations of one source pair.


@dataclass(frozen=True)
class Inputs:
    # By language, the source language first. `lexcore.vectors.sources` lists the forms.
    vectors: Mapping[str, str] = field(default_factory=dict)
    wordnet: bool = False
    constraints: Sequence[ConstraintFile] = ()
    dictionaries: Sequence[Dictionary] = ()
    # Pairs that the model will be scored on, to count in or keep out of the constraints.
    benchmark: Sequence[Pair] = ()
    ratings: Sequence[RatedPair] = ()
    aligners: Sequence[StoredAligner] = ()

    @property
    def languages(self) -> list[str]:
        rated = (lang for row in self.ratings for lang in (row.pair.lang1, row.pair.lang2))
        return list(dict.fromkeys([*self.vectors, *rated]))

    def has(self, name: str) -> bool:
        """Whether the input of that name is given. WordNet counts as constraints."""
        return bool(getattr(self, name)) or (name == "constraints" and self.wordnet)

    def badges(self) -> list[str]:
        """The resources among these inputs that a leaderboard shows."""
        named = {d.location.split("-")[0] for d in self.dictionaries if isinstance(d.location, str)}
        used = {
            "Encoder": any(map(is_encoder, self.vectors.values())),
            "WordNet": self.wordnet,
            "Own constraints": self.constraints,
            "OMW": "omw" in named,
            "MUSE": "muse" in named,
            "Own dictionary": any(isinstance(d.location, Path) for d in self.dictionaries),
            "Ratings": self.ratings,
        }
        return [badge for badge, is_used in used.items() if is_used]
