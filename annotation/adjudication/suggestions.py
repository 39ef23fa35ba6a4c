"""Machine suggestions. Only adjudicators see them, so that translators stay independent."""

from collections.abc import Callable
from typing import NamedTuple

from annotation.models import Edition


class Suggestion(NamedTuple):
    """`origin` names the model; `reason` may say how it got there."""

    word: str
    origin: str
    reason: str = ""


Suggester = Callable[[Edition, str], list[Suggestion]]

_suggesters: list[Suggester] = []


def suggester(function: Suggester) -> Suggester:
    """Register a function from an edition and a source word to translations, best first."""
    _suggesters.append(function)
    return function


def suggestions_for(edition: Edition, word: str) -> list[Suggestion]:
    return [suggestion for suggest in _suggesters for suggestion in suggest(edition, word)[:3]]
