"""BCP 47 language tags: checking them, and their names and writing direction."""

from functools import lru_cache

import langcodes
from babel import Locale

from lexcore.errors import InputError

RIGHT_TO_LEFT_SCRIPTS = {"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}
MAX_TAG_LENGTH = 35


def language_tag(text: str) -> str:
    """The standard tag for a code or a name: `DE`, `deu` and `German` give `de`."""
    text = text.strip()
    # A few names are also codes: "ga" is Irish, not the language called Ga.
    tag = text if len(text) == 2 else _tags_by_name().get(text.lower(), text)
    if len(tag) > MAX_TAG_LENGTH or not tag.isascii() or not langcodes.tag_is_valid(tag):
        raise InputError(f"“{text}” is not a language. Give its English name or a code like pt-BR.")
    return langcodes.standardize_tag(tag)


@lru_cache(maxsize=1024)
def language_name(tag: str, in_language: str = "en") -> str:
    base, *rest = tag.split("-")
    name = Locale.parse(in_language, sep="-").languages.get(base)
    if name is None:
        return tag
    return f"{name} ({'-'.join(rest)})" if rest else name


@lru_cache(maxsize=1024)
def text_direction(tag: str) -> str:
    if not tag or not langcodes.tag_is_valid(tag):
        return "auto"
    script = langcodes.Language.get(tag).maximize().script
    return "rtl" if script in RIGHT_TO_LEFT_SCRIPTS else "ltr"


def language_names() -> list[str]:
    return sorted(name for tag, name in Locale("en").languages.items() if "_" not in tag)


@lru_cache(maxsize=1)
def _tags_by_name() -> dict[str, str]:
    return {
        name.lower(): tag
        for language in ("de", "fr", "hr", "it", "en")
        for tag, name in Locale(language).languages.items()
        if len(name) > 3 or language == "en"
    }
