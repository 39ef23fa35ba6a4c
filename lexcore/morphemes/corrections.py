"""Splits that a user gives, which overrule the splitter."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import chain

from rapidfuzz.distance import Indel

from lexcore.morphemes.keys import Split, is_bound, item_key, letters, term_key
from lexcore.tables import ReadOptions, Source, read_table
from lexcore.words import MAX_WORD_LENGTH, clean

Corrections = dict[str, list[Split]]
"""By `term_key`. An empty list keeps the word whole."""

_SEPARATOR = re.compile(r"\s*(?:\+|\||@@)\s*|\s+")
_WORD_TITLE = re.compile(r"word|term|lemma", re.IGNORECASE)
_PART_TITLE = re.compile(
    r"(part|split|segmentation|prefix|suffix|root|morpheme|lexeme)s?[ _]?\d?", re.IGNORECASE
)
_ONE_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_LEAST_LIKENESS = 0.8  # Parts may be base forms, which do not quite spell the word.


def read_corrections(source: Source, affixes: Collection[str], *languages: str) -> Corrections:
    """A word a row, then its parts: `xenograft, xeno- + graft`, in one column or several."""
    table = read_table(source, ReadOptions(languages=languages))
    titles = table.header or table.sample[0][1]
    words, parts = (
        [column for column, title in enumerate(titles) if pattern.fullmatch(title)]
        for pattern in (_WORD_TITLE, _PART_TITLE)
    )
    if not (words and parts):
        words, parts = [0], list(range(1, table.width))
        # A word alone is no title here: it is to be kept whole.
        whole = [row for row in table.title if _ONE_WORD.fullmatch("".join(row[1]))]
        table = replace(table, rows=chain(whole, table.rows))
    elif not table.header:
        next(table.rows)

    def parse(line: int, cells: list[str]) -> tuple[str, list[Split]]:
        word, *pieces = (cells[n] if n < len(cells) else "" for n in (words[0], *parts))
        return term_key(word), parse_split(word, " ".join(pieces), affixes)

    found: Corrections = {}
    for key, splits in table.parse_rows(parse, ragged=True):
        found[key] = list(dict.fromkeys([*found.get(key, []), *splits]))
    return found


def parse_split(word: str, text: str, affixes: Collection[str]) -> list[Split]:
    """Raises ValueError with the cause. No parts, or one, mean that the word is not complex.

    Without hyphens, the morphemes are the outer parts that `affixes` lists, or else the first.
    """
    if max(len(word), len(text) // 2) > MAX_WORD_LENGTH:
        raise ValueError(f"a word may have {MAX_WORD_LENGTH} letters at most")
    if not term_key(word)[:1].isalpha() or not clean(f"{word} {text}").isprintable():
        raise ValueError(f"{word!r} is not a word, or its parts hold a control character")
    splits = (split for analysis in text.split("/") for split in _parse(word, analysis, affixes))
    by_morpheme: dict[str, Split] = {}
    for split in splits:
        by_morpheme.setdefault(split.morpheme, split)
    return list(by_morpheme.values())


def _parse(word: str, text: str, affixes: Collection[str]) -> list[Split]:
    parts = [item_key(part) for part in _SEPARATOR.split(text) if term_key(part)]
    if len(parts) < 2:
        if parts and term_key(parts[0]) != term_key(word):
            raise ValueError(f"give two or more parts of {word}, such as xeno- + graft, or none")
        return []
    if (
        Indel.normalized_similarity(letters(item_key(word)), letters("".join(parts)))
        < _LEAST_LIKENESS
    ):
        raise ValueError(f"{' + '.join(parts)} does not spell {word}")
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
