"""Lists of prefixes and neoclassical elements. Each covers one language, with no links."""

from collections.abc import Iterable
from pathlib import Path

from lexcore.catalogue import fetch
from lexcore.errors import InputError
from lexcore.morphemes.keys import base_language, is_bound, item_key
from lexcore.tables import Upload, certain_text

CATALOGUE = "catalogue"
_FOLDER = Path(__file__).with_name("affixes")
CATALOGUE_LANGUAGES = {"en": "english", "fr": "french", "de": "german", "it": "italian"}
_TITLES = {"affix", "affixes", "prefix", "prefixes", "suffix", "suffixes", "morpheme", "morphemes"}


def built_in_languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.txt"))


def load_affixes(language: str, listing: Path | str | None = None) -> frozenset[str]:
    """From a file, from `CATALOGUE`, or else the built-in list, which is empty if there is none."""
    language = base_language(language)
    if listing is None:
        paths = [_FOLDER / f"{language}.txt"] if language in built_in_languages() else []
    elif listing == CATALOGUE:
        if language not in CATALOGUE_LANGUAGES:
            raise InputError(
                f"The catalogue has affixes only for {', '.join(CATALOGUE_LANGUAGES)}."
            )
        paths = [p for p in fetch("affixes") if p.name.startswith(CATALOGUE_LANGUAGES[language])]
    else:
        paths = [Path(listing)]
    return frozenset().union(*(read_affixes(path, language) for path in paths))


def read_affixes(file: Path | Upload, *languages: str) -> set[str]:
    if not (affixes := parse_affixes(certain_text(file, *languages).splitlines())):
        raise InputError(f"{file.name} lists no affixes. Write them as xeno- or -logy.")
    return affixes


def parse_affixes(lines: Iterable[str]) -> set[str]:
    """Each line gives its entries marked by a hyphen, or else its first word as a prefix.

    Comments and glosses are dropped unread: the catalogue's link one language to another.
    """
    affixes = set()
    for line in lines:
        cells = line.partition("#")[0].replace(",", " ").replace(";", " ").split()
        entries = [key for cell in cells if (key := item_key(cell.strip("\"'"))).strip("-")]
        marked = [entry for entry in entries if is_bound(entry)]
        for affix in marked or [f"{entry}-" for entry in entries[:1] if entry not in _TITLES]:
            if affix.strip("-").isalpha():
                affixes.add(affix.lstrip("-") if affix.endswith("-") else affix)
    return affixes
