"""What the text of one cell means. A cell that cannot be used raises ValueError with the cause."""

import math
import re
from functools import lru_cache

from lexcore.words import MAX_WORD_LENGTH, clean

MAX_RATING = 1_000_000

# These mean "no value" where a number is due. Where a word is due they are words.
_NO_VALUE = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", ".", "?"}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_WHOLE_NUMBER = re.compile(r"(\d{1,18})([.,]0+)?")
_PLAIN = str.maketrans("−－,．٫", "--...")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
_ROW_BREAK = re.compile(r"[\t,;].*\n")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060 "
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
_SPLITS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["dev", "development", "val", "valid", "validation"], "dev"),
    **dict.fromkeys(["test", "testing"], "test"),
}
PARTS_OF_SPEECH = {
    **dict.fromkeys(["n", "noun", "nouns", "nn"], "N"),
    **dict.fromkeys(["v", "verb", "verbs", "vb"], "V"),
    **dict.fromkeys(["a", "adj", "adjective", "adjectives", "jj"], "A"),
    **dict.fromkeys(["r", "adv", "adverb", "adverbs", "rb"], "R"),
}


def is_blank(cell: str) -> bool:
    return cell.lower() in _NO_VALUE


def is_number(cell: str) -> bool:
    return len(cell) < 400 and _NUMBER.fullmatch(cell.translate(_PLAIN)) is not None


def is_language(cell: str) -> bool:
    return _LANGUAGE.fullmatch(cell) is not None


def shown(cell: str) -> str:
    """The cell as a message quotes it."""
    return repr(cell if len(cell) <= 40 else cell[:40] + "…")


@lru_cache(maxsize=1024)
def parse_number(cell: str) -> float | None:
    if is_blank(cell):
        return None
    if is_number(cell):
        number = float(cell.translate(_PLAIN))
        if math.isfinite(number):
            return number
    raise ValueError(f"{shown(cell)} is not a number")


def parse_word(cell: str) -> str:
    word = clean(cell).strip(_INVISIBLE)
    if not word:
        raise ValueError("a word is missing")
    if len(word) > MAX_WORD_LENGTH:
        raise ValueError(f"{shown(word)} is longer than {MAX_WORD_LENGTH} characters")
    if "\n" in cell and _ROW_BREAK.search(cell):
        raise ValueError(f"{shown(word)} runs over several rows; is a quotation mark missing?")
    if not word.isprintable() and _CONTROL.search(word):
        raise ValueError(f"{shown(word)} holds a control character")
    return word


def parse_label(cell: str, longest: int = 50) -> str:
    """A short text that may be absent, such as a relation's name."""
    if len(cell) > longest:
        raise ValueError(f"{shown(cell)} is longer than {longest} characters")
    return "" if is_blank(cell) and cell.lower() != "none" else parse_word(cell)


@lru_cache(maxsize=64)
def parse_pos(cell: str) -> str:
    if len(cell) > 12 or not cell.isprintable():
        raise ValueError(f"{shown(cell)} is not a part of speech, such as N or V")
    return "" if is_blank(cell) else PARTS_OF_SPEECH.get(cell.lower(), cell.upper())


@lru_cache(maxsize=64)
def parse_language(cell: str) -> str:
    """The tag in BCP 47's letter case: `PT_br` is `pt-BR`."""
    if not cell:
        return ""
    if not is_language(cell):
        raise ValueError(f"{shown(cell)} is not a language code, such as en or pt-BR")
    language, *subtags = re.split("[-_]", cell.lower())
    cased = [{2: tag.upper(), 4: tag.title()}.get(len(tag), tag) for tag in subtags]
    return "-".join([language, *cased])


def parse_split(cell: str) -> str:
    if is_blank(cell):
        return ""
    if cell.lower() not in _SPLITS:
        raise ValueError(f"{shown(cell)} is not train, dev or test")
    return _SPLITS[cell.lower()]


def parse_tick(cell: str) -> bool:
    return cell.lower() not in ("", "0", "-", "false", "no", "n", "nein", "ne", "non", "falsch")


def parse_pair_number(cell: str) -> str:
    """Any name will do. A data frame with gaps writes the number 7 as 7.0."""
    return str(int(whole[1])) if (whole := _WHOLE_NUMBER.fullmatch(cell)) else cell
