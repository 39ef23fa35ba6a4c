"""The ratings of a file, and telling apart the copies of a repeated pair."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from lexcore.errors import InputError
from lexcore.words import WordPair


class RatedItem(NamedTuple):
    """`number` is what the file calls the pair, and `line` is where it first appears."""

    number: str
    words: WordPair | None
    pos: str
    line: int


@dataclass
class RatingsFile:
    """`rater`, `item`, `score` and `line` run in parallel, one entry a rating."""

    raters: list[str] = field(default_factory=list)
    items: list[RatedItem] = field(default_factory=list)
    rater: list[int] = field(default_factory=list)
    item: list[int] = field(default_factory=list)
    score: list[float] = field(default_factory=list)
    line: list[int] = field(default_factory=list)

    def add(self, rater: int, item: int, score: float, line: int) -> None:
        self.rater.append(rater)
        self.item.append(item)
        self.score.append(score)
        self.line.append(line)


def separate_repeats(name: str, found: RatingsFile, ids: list[str]) -> None:
    """A pair that a rater scored twice is two items, if its ids or all its raters say so."""
    times = Counter(r + i * len(found.raters) for r, i in zip(found.rater, found.item, strict=True))
    repeated = {cell // len(found.raters) for cell, count in times.items() if count > 1}
    positions = defaultdict(list)
    for position, item in enumerate(found.item):
        if item in repeated:
            positions[item].append(position)
    problems = []
    for item, places in positions.items():
        raters = [found.rater[place] for place in places]
        copies = _copies(raters, [ids[place] for place in places])
        if copies is None:
            rater = Counter(raters).most_common(1)[0][0]
            first, second, *_ = (found.line[p] for p in places if found.rater[p] == rater)
            problems.append(f"line {second}: {found.raters[rater]} rated this pair on line {first}")
            continue
        numbers = {0: item}
        for place, copy in zip(places, copies, strict=True):
            if copy not in numbers:
                numbers[copy] = len(found.items)
                found.items.append(found.items[item]._replace(line=found.line[place]))
            found.item[place] = numbers[copy]
    if problems:
        advice = "Keep one rating, or tell repeated pairs apart by a column named pair."
        raise InputError(f"{name}: a rater has two ratings for one pair. {advice}", problems)


def _copies(raters: list[int], ids: list[str]) -> list[int] | None:
    """Which copy of a repeated pair each rating is of, or None if that cannot be told."""
    if len(set(zip(raters, ids, strict=True))) == len(ids) > len(set(ids)):
        return list(map(list(dict.fromkeys(ids)).index, ids))
    seen: Counter[int] = Counter()
    copies = []
    for rater in raters:
        copies.append(seen[rater])
        seen[rater] += 1
    return copies if len(seen) > 1 and len(set(seen.values())) == 1 else None
