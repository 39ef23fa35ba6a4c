"""Splits that a user gives, which overrule the splitter."""

import re
from collections.abc import Collection

from lexcore.morphemes.keys import Split, is_bound, item_key, term_key
from lexcore.tables import Source, read_table
from lexcore.words import MAX_WORD_LENGTH

Corrections = dict[str, list[Split]]
"""By `term_key`. An empty list keeps the word whole."""

_SEPARATOR = re.compile(r"\s*(?:\+|\||@@)\s*|\s+")
_TITLES = {"word", "term", "lemma"}
_TITLES_OF_PARTS = {"parts", "split", "splits", "segmentation", "prefix", "morpheme", "morphemes"}


def read_corrections(source: Source, affixes: Collection[str]) -> Corrections:
    """A word a row, then its parts: `xenograft, xeno- + graft`, in one column or several."""

    def parse(line: int, cells: list[str]) -> tuple[str, list[Split]]:
        word, parts = cells[0], " ".join(cells[1:])
        if word.lower() in _TITLES and cells[1:2] and cells[1].lower() in _TITLES_OF_PARTS:
            return "", []
        return term_key(word), parse_split(word, parts, affixes)

    found: Corrections = {}
    for key, splits in read_table(source).parse_rows(parse):
        if key:
            found[key] = list(dict.fromkeys([*found.get(key, []), *splits]))
    return found


def parse_split(word: str, text: str, affixes: Collection[str]) -> list[Split]:
    """Raises ValueError with the cause. No parts, or one, mean that the word is not complex.

    Without hyphens, the morphemes are the outer parts that `affixes` lists, or else the first.
    """
    if not term_key(word)[:1].isalpha() or max(len(word), len(text) // 2) > MAX_WORD_LENGTH:
        raise ValueError(f"“{word[:40]}” is not a word, or its parts are too long")
    splits = (split for analysis in text.split("/") for split in _parse(word, analysis, affixes))
    return list(dict.fromkeys(splits))


def _parse(word: str, text: str, affixes: Collection[str]) -> list[Split]:
    parts = [item_key(part) for part in _SEPARATOR.split(text) if term_key(part)]
    if len(parts) < 2:
        if parts and term_key(parts[0]) != term_key(word):
            raise ValueError(f"give two or more parts of {word}, such as xeno- + graft, or none")
        return []
    head, tail = parts[0], parts[-1]
    if head.startswith("-") or tail.endswith("-"):
        raise ValueError(f"give the parts of {word} in their order, such as bio- + -logy")
    if not is_bound(head) and not is_bound(tail):
        tail = f"-{tail}" if f"-{tail}" in affixes else tail
        head = f"{head}-" if f"{head}-" in affixes or not is_bound(tail) else head
    middle = term_key("".join(parts[1:-1]))
    first = Split(head, middle + term_key(tail) if middle else tail)
    last = Split(tail, term_key(head) + middle if middle else head)
    return [split for split in (first, last) if is_bound(split.morpheme)]
