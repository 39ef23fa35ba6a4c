"""An aligner's result as tables."""

from collections.abc import Iterator

from django.http import FileResponse
from django.utils.text import slugify

from lexcore.errors import InputError
from lexcore.morphemes.lexicon import Lexicon, Verdicts
from lexcore.tables import FORMATS
from lexgrade.web.downloads import table_download
from models_app.aligners.lexicons import open_lexicon
from models_app.aligners.lookup import describe_morpheme, find_morphemes
from models_app.aligners.splits import split_rows
from models_app.aligners.verdicts import verdicts_of
from models_app.models import Aligner

TABLES = {
    "morphemes": "Ranked morphemes, with verdicts",
    "accepted": "Accepted morpheme pairs",
    "terms": "Translations of words that the dictionary lacks",
    "splits": "Splits",
}
TYPES = {extension: FORMATS[extension].label for extension in ("csv", "xlsx", "tsv", "jsonl")}

Row = tuple[str | int | float | None, ...]


def export_table(aligner: Aligner, source: str, table: str, extension: str) -> FileResponse:
    if table not in TABLES or extension not in TYPES:
        raise InputError(f"Choose a table from {', '.join(TABLES)}, as {', '.join(TYPES)}.")
    lexicon = open_lexicon(aligner, source)
    rows = _rows(aligner, lexicon, table)
    stem = f"{slugify(aligner.name.replace('–', '-'))}-{table}-{lexicon.source}"
    return table_download(stem, extension, list(map(str, next(rows))), rows)


def _rows(aligner: Aligner, lexicon: Lexicon, table: str) -> Iterator[Row]:
    """The header comes first."""
    verdicts, languages = verdicts_of(aligner, lexicon.source), (lexicon.source, lexicon.target)
    if table == "morphemes":
        yield *languages, "rank", "score", "verdict", "words"
        yield from _morpheme_rows(lexicon, verdicts)
    elif table == "accepted":
        yield languages
        yield from sorted(pair for pair, accepted in verdicts.items() if accepted)
    elif table == "terms":
        yield *languages, "rank", "score"
        for key, found in lexicon.terms.items():
            for rank, (text, score) in enumerate(found, 1):
                yield lexicon.splits[key][0], text, rank, score
    else:
        yield "word", "parts"
        yield from ((row["word"], row["parts"]) for row in split_rows(aligner.study, lexicon))


def _morpheme_rows(lexicon: Lexicon, verdicts: Verdicts) -> Iterator[Row]:
    for morpheme in find_morphemes(lexicon, verdicts):
        for row in describe_morpheme(lexicon, verdicts, morpheme)["translations"]:
            words = "; ".join(map(" = ".join, row["words"]))
            yield morpheme, row["text"], row["rank"], row["score"], row["verdict"], words
