"""The Open Multilingual Wordnet: other languages' words for WordNet's synsets."""

import re
from functools import cache

from lexcore.catalogue import fetch
from lexcore.wordnet.database import synset_id
from lexcore.wordnet.graph import load_wordnet
from lexcore.words import word_key

# Ordinary text has no Arabic vowel signs or Russian stress marks.
_READING_AIDS = re.compile("[\u064b-\u0652\u0640\u0670]|(?<=[\u0400-\u04ff])[\u0300\u0301]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_PLACEHOLDERS = {"gap!", "pseudogap!"}


@cache
def load_omw(language: str) -> dict[str, dict[int, int]]:
    """Each word's synsets, with the number of the language's wordnets that list it there."""
    numbers = load_wordnet().numbers
    words: dict[str, dict[int, int]] = {}
    for path in fetch(f"omw-{language}"):
        rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
        entries = dict.fromkeys(
            (word_key(_READING_AIDS.sub("", row[2])), synset_id(row[0][:8], row[0][-1]))
            for row in rows
            if len(row) > 2 and row[1].endswith("lemma")
        )
        for word, name in entries:
            if name in numbers and _is_word(word, language):
                synsets = words.setdefault(word, {})
                synsets[numbers[name]] = synsets.get(numbers[name], 0) + 1
    return words


def _is_word(word: str, language: str) -> bool:
    # Croatian shares a file with Serbian, which is also written in Cyrillic.
    serbian = language == "hr" and _CYRILLIC.search(word)
    return bool(word) and word not in _PLACEHOLDERS and not serbian
