"""What people call their columns."""

import re
import unicodedata

_WORDS = ["word", "w", "term", "concept", "lemma", "wort", "mot", "parola", "rijec", "palabra"]
_RATERS = ["rater", "annotator", "worker", "participant", "coder", "judge", "subject", "user"]


def _numbered(stems: list[str], digit: str, *others: str) -> list[str]:
    return [stem + end for end in (digit, *others) for stem in stems]


# A role's names, best first.
NAMES = {
    "word1": [*_numbered(_WORDS, "1", "a", "x"), "firstword", "hyponym", "x", "source", "first"],
    "word2": [*_numbered(_WORDS, "2", "b", "y"), "secondword", "hypernym", "y", "target", "second"],
    "lang1": _numbered(["lang", "language"], "1"),
    "lang2": _numbered(["lang", "language"], "2"),
    "lang": ["lang", "language"],
    "pos": ["pos", "partofspeech", "postag", "wordclass"],
    "score": [
        *["score", "avgscore", "meanscore", "averagescore", "simlex999", "prediction"],
        *["predicted", "predictedscore", "rating", "meanrating", "avgrating", "avg", "mean"],
        *["average", "humanmean", "gold", "goldscore", "similarity", "sim", "sourcescore"],
        *["value", "label"],
    ],
    "relation": ["relation", "relationtype", "type", "rel"],
    "random_split": ["randomsplit", "splitrandom", "random", "split"],
    "lexical_split": ["lexicalsplit", "splitlexical", "lexical"],
    "number": ["pairid", "pairnumber", "pairno", "pair", "itemid", "item", "instanceid", "unit"],
    "id": ["id", "number", "no", "nr", "index", "idx", "row", "#", "unnamed0"],
    "rating": [
        *["rating", "score", "value", "label", "answer", "response", "judgement", "judgment"],
        *["grade", "annotation"],
    ],
    "rater": [stem + end for stem in _RATERS for end in ["", "id", "name"]],
    "translation1": ["translation1", "translatedword1", "target1", "targetword1"],
    "translation2": ["translation2", "translatedword2", "target2", "targetword2"],
    "no_single_word": ["nosingleword", "nosinglewordfits"],
    "untranslatable": ["untranslatable"],
    "note": ["note", "notes", "comment", "comments", "remark", "remarks"],
}
_ROLES = {name: role for role, names in NAMES.items() for name in names}


def simplified(name: str) -> str:
    """The name without case, accents, spacing or punctuation."""
    if name == "#":
        return name
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name.lower()))


def role_of(name: str) -> str | None:
    return _ROLES.get(simplified(name))


def is_numbered_rater(name: str) -> bool:
    return name[-1:].isdigit() and role_of(name.rstrip("0123456789")) == "rater"
