"""A spreadsheet runs a cell that starts with = + - or @, unless an apostrophe comes first."""

import re

# Text that already looks guarded gets one more apostrophe, so that reading undoes writing.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
_GUARD = re.compile(r"'\s*[=+\-@]")


def guard(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text


def has_guards(text: str) -> bool:
    return _GUARD.search(text) is not None


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
