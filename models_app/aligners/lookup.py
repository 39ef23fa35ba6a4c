"""What the lexicon shows of a morpheme or a word. Pages, the API and exports share it."""

from typing import Any

from annotation.adjudication.suggestions import Suggestion
from annotation.models import Edition
from lexcore.morphemes.composition import Composition
from lexcore.morphemes.keys import is_bound, item_key, letters, term_key
from lexcore.morphemes.lexicon import Lexicon, Translation, Verdicts
from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.verdicts import verdict_name, verdicts_of

SHOWN = ("all", "open", "accepted", "rejected")
_COMPOSITIONS = 5
_LEAST_SUGGESTED = 0.2


def describe_morpheme(lexicon: Lexicon, verdicts: Verdicts, morpheme: str) -> dict[str, Any]:
    """Its ranked translations, then any that people judged and this aligner does not list."""
    entry = lexicon.morphemes[morpheme]
    ranked = {row["text"]: {**row, "rank": n} for n, row in enumerate(entry["translations"], 1)}
    added = [text for own, text in verdicts if own == morpheme and text not in ranked]
    blank = dict.fromkeys(Translation.__annotations__, ()) | {"rank": None, "score": None}
    rows: list[dict[str, Any]] = [*ranked.values(), *(blank | {"text": text} for text in added)]
    return {
        **entry,
        "morpheme": morpheme,
        "words": [{"word": word, "count": count} for word, count in entry["words"]],
        "translations": [
            {**row, "verdict": verdict_name(verdicts, morpheme, row["text"])} for row in rows
        ],
    }


def find_morphemes(
    lexicon: Lexicon, verdicts: Verdicts, query: str = "", show: str = "all"
) -> list[str]:
    """Those like the query, accents aside, or in the word that it spells. Productive ones first."""
    sought = letters(item_key(query))
    # Splitting opens the large file of words.
    parts = {split.morpheme for split in lexicon.split(query)} if sought else set()
    accepted = {morpheme for (morpheme, _), yes in verdicts.items() if yes}
    wanted = {
        "open": lexicon.morphemes.keys() - accepted,
        "accepted": accepted,
        "rejected": {morpheme for (morpheme, _), yes in verdicts.items() if not yes},
    }.get(show, lexicon.morphemes.keys())

    def order(morpheme: str) -> tuple[bool, bool, int]:
        entry = lexicon.morphemes[morpheme]
        return letters(morpheme) != sought, not entry["is_sure"], -entry["word_count"]

    found = (m for m in lexicon.morphemes if m in wanted and (sought in letters(m) or m in parts))
    return sorted(found, key=order)


def describe_word(lexicon: Lexicon, verdicts: Verdicts, word: str) -> dict[str, Any]:
    """If no composition occurs in the target corpus, the likeliest is given as unattested."""
    found = lexicon.compose(word, verdicts)[:_COMPOSITIONS]
    coined = None if found else lexicon.coin(word, verdicts)
    stored = lexicon.splits.get(term_key(word))
    return {
        "word": item_key(word),
        "count": stored[1] if stored else 0,
        "splits": list(dict.fromkeys(split.parts for split in lexicon.split(word))),
        "compositions": [
            {**one._asdict(), "attested": bool(found)} for one in found or filter(None, [coined])
        ],
        "listed": lexicon.listed(word),
        "ranked": [
            {"text": text, "score": score} for text, score in lexicon.terms.get(term_key(word), ())
        ],
    }


def is_word_query(query: str) -> bool:
    return bool(term_key(query)) and not is_bound(item_key(query))


def suggest_translations(edition: Edition, word: str) -> list[Suggestion]:
    """From the study's latest aligner for the language."""
    aligners = edition.study.aligners.filter(language=edition.language).exclude(ready_at=None)
    if not (aligner := aligners.last()):
        return []
    lexicon = open_lexicon(aligner)
    composed = lexicon.compose(word, verdicts_of(aligner, lexicon.source))[:2]
    reasons = {found.word: _derivation(found) for found in composed}
    for text, chance in lexicon.terms.get(term_key(word), ()):
        if chance >= _LEAST_SUGGESTED:
            reasons.setdefault(text, "")
    for text in lexicon.attested(lexicon.listed(word)):
        reasons.setdefault(text, "")
    return [Suggestion(text, aligner.name, reason) for text, reason in reasons.items()]


def _derivation(found: Composition) -> str:
    return " → ".join(" + ".join(p.strip("-") for p in parts) for parts in found[:2])
