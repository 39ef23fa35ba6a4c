"""What a space says of one or two words, as JSON, so that a page and a job give the same."""

from collections.abc import Sequence
from typing import Any

from lexcore.entailment import explore
from lexcore.entailment.scoring import SpaceModel, Word
from lexcore.words import Pair

NEIGHBOURS = 5
DRAWN_OF_EACH_LEVEL = 3


def look(space: SpaceModel, words: Sequence[Word]) -> dict[str, Any]:
    """`words` are one or two of (language, word). The neighbours are those of the first."""
    points = explore.figure(space, words)
    known = {(point.language, point.word) for point in points}
    answer: dict[str, Any] = {
        "unknown": [word for language, word in words if (language, word) not in known],
        "degrees": None,
        "neighbours": None,
    }
    if words[1:]:
        (lang1, word1), (lang2, word2) = words
        if degrees := explore.degrees(space, Pair(word1, lang1, word2, lang2)):
            answer["degrees"] = {"forward": degrees[0]._asdict(), "back": degrees[1]._asdict()}
    if neighbours := explore.neighbours(space, *words[0], count=NEIGHBOURS):
        answer["neighbours"] = {
            level: [{"language": n.language, "word": n.word, **n.degree._asdict()} for n in found]
            for level, found in neighbours._asdict().items()
        }
        nearest = _nearest(neighbours.general, words[0][0]) + _nearest(
            neighbours.specific, words[0][0]
        )
        points = explore.figure(space, [*words, *nearest])
    return answer | {"figure": [point._asdict() for point in points]}


def _nearest(neighbours: list[explore.Neighbour], language: str) -> list[Word]:
    """A few in the word's own language, and the most similar one in any other."""
    ranked = sorted(neighbours, key=lambda neighbour: -neighbour.degree.similarity)
    words = [(neighbour.language, neighbour.word) for neighbour in ranked]
    own = [word for word in words if word[0] == language]
    return own[:DRAWN_OF_EACH_LEVEL] + [word for word in words if word not in own][:1]
