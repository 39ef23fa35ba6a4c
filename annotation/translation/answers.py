"""What makes an answer acceptable at all. `checks` has the doubts that a person can dismiss."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from annotation.models.translation import MAX_TEXT_LENGTH
from annotation.settling import UNTRANSLATABLE
from lexcore.errors import InputError
from lexcore.words import MAX_WORD_LENGTH, WordPair

# Someone who takes longer over one pair has walked away.
MAX_SECONDS = 300


@dataclass(frozen=True)
class Answer:
    """A translation as it is handed in. `UNTRANSLATABLE` words say that there is none.

    The last three fields are for answers that may arrive late, twice or out of order.
    """

    pair_id: int
    words: WordPair
    no_single_word: bool = False
    note: str = ""
    seconds: float = 0
    source_version: int | None = None
    token: str = ""
    answered_at: datetime | None = None


def check_answer(answer: Answer) -> None:
    check_words(answer.words)
    check_text(answer.note)
    if is_multi_word(answer.words) and not answer.no_single_word:
        raise InputError(_("An answer of several words needs the tick that no single word fits."))


def check_words(words: WordPair) -> None:
    if words == UNTRANSLATABLE:
        return
    if not all(words.key()):
        raise InputError(_("Give both words, or mark the pair as untranslatable."))
    for word in words.cleaned():
        if len(word) > MAX_WORD_LENGTH:
            raise InputError(_("A word can have at most %d characters.") % MAX_WORD_LENGTH)
        if not word.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in word):
            raise InputError(_("A word cannot hold control characters."))


def check_text(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(_("A message can have at most %d characters.") % MAX_TEXT_LENGTH)
    return text.replace("\0", "").strip()


def is_multi_word(words: WordPair) -> bool:
    return any(" " in word for word in words.key())


def active_seconds(seconds: float) -> float:
    return min(seconds, MAX_SECONDS) if seconds > 0 else 0
