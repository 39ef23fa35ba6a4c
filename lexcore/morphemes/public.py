"""The catalogue's English and French corpora, and the gold lists that come with them."""

import re
from collections import defaultdict
from pathlib import Path

from lexcore.catalogue import fetch, fetch_file
from lexcore.morphemes.keys import is_bound
from lexcore.progress import Progress, silent
from lexcore.tables import read_text
from lexcore.words import WordPair

LANGUAGES = ("en", "fr")
TERM_LISTS = {
    "breast-cancer": "breast-cancer/en_fr_breast_cancer_248.csv",
    "wind-energy": "wind-energy/we-en-fr.tsv",
}
_ROOT_KEY = re.compile(r"#\s*\[(.+)\]")


def corpus_folder(name: str, language: str, progress: Progress = silent) -> Path:
    return fetch_file(f"{name}/{language}", progress)


def published_terms(name: str) -> list[WordPair]:
    """The single-word terms of the corpus's published list, English first."""
    rows = (line.split("\t")[-2:] for line in read_text(fetch_file(TERM_LISTS[name])).splitlines())
    pairs = (WordPair(*row).cleaned() for row in rows if len(row) == 2)
    return [pair for pair in pairs if all(word and " " not in word for word in pair)]


def linked_roots() -> list[WordPair]:
    """English and French elements that TermSuite files under one root. For scoring only."""
    banks = {path.name: path for path in fetch("affixes")}
    english, french = (_roots(banks[f"{name}-root-bank.txt"]) for name in ("english", "french"))
    return [
        WordPair(ours, theirs)
        for root, elements in english.items()
        for ours in elements
        for theirs in french.get(root, ())
        if ours.startswith("-") == theirs.startswith("-")
    ]


def _roots(bank: Path) -> dict[str, list[str]]:
    roots, current = defaultdict(list), ""
    for line in map(str.strip, read_text(bank).splitlines()):
        if key := _ROOT_KEY.match(line):
            current = key[1]
        elif current and is_bound(line):
            roots[current].append(line)
    return roots
