"""Two small comparable corpora, in English and in French or German, and their dictionary."""

import random
from dataclasses import dataclass
from pathlib import Path

# Each topic's words occur together. The dictionary lacks those marked with a star.
TOPICS = [
    [
        ("graft", "greffe", "transplantat"),
        ("*xenograft", "xénogreffe", "xenotransplantat"),
        ("xenophobia", "xénophobie", "xenophobie"),
        ("surgeon", "chirurgien", "chirurg"),
        ("kidney", "rein", "niere"),
    ],
    [
        ("load", "charge", "last"),
        ("overload", "surcharge", "überlast"),
        ("voltage", "tension", "spannung"),
        ("*overvoltage", "surtension", "überspannung"),
        ("production", "production", "produktion"),
        ("overproduction", "surproduction", "überproduktion"),
    ],
    [
        ("stable", "stable", "stabil"),
        ("unstable", "instable", "unstabil"),
        ("certain", "certain", "sicher"),
        ("uncertain", "incertain", "unsicher"),
        ("weather", "temps", "wetter"),
    ],
    [
        ("biology", "biologie", "biologie"),
        ("geology", "géologie", "geologie"),
        ("biomass", "biomasse", "biomasse"),
        ("mass", "masse", "masse"),
        ("student", "étudiant", "student"),
    ],
    [
        ("*dog", "chien", "hund"),
        ("animal", "animal", "tier"),
        ("bone", "os", "knochen"),
        ("tail", "queue", "schwanz"),
        ("garden", "jardin", "garten"),
    ],
]
COLUMNS = {"en": 0, "fr": 1, "de": 2}
JOINERS = {"en": " and the ", "fr": " et la ", "de": " und die "}


@dataclass
class Corpora:
    source: Path
    target: Path
    dictionary: Path


def corpus_text(language):
    generator = random.Random(language)
    paragraphs = []
    for topic in TOPICS:
        words = [row[COLUMNS[language]].lstrip("*") for row in topic]
        words = [word.capitalize() for word in words] if language == "de" else words
        sentences = (JOINERS[language].join(generator.sample(words, len(words))) for _ in range(8))
        paragraphs.append(". ".join(sentences) + ".")
    return "\n".join(paragraphs)


def dictionary_pairs(language):
    rows = (row for topic in TOPICS for row in topic if not row[0].startswith("*"))
    return [(row[0], row[COLUMNS[language]]) for row in rows]


def pair_list(pairs):
    return "".join(f"{word}\t{translation}\n" for word, translation in pairs)


def write_corpora(folder, language="fr"):
    for tag in ("en", language):
        (folder / tag).mkdir()
        (folder / tag / "text.txt").write_text(corpus_text(tag), encoding="utf-8")
    dictionary = folder / "dictionary.tsv"
    dictionary.write_text(pair_list(dictionary_pairs(language)), encoding="utf-8")
    return Corpora(folder / "en", folder / language, dictionary)
