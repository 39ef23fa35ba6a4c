"""The morpheme and term leaderboard. The page, the API and the exports show these same rows."""

from typing import Any

from django.http import FileResponse
from django.utils.text import slugify

from evaluation.leaderboard.exports import TYPESET
from evaluation.models import GoldList
from lexcore.errors import InputError
from lexcore.morphemes.scoring import METRICS
from lexgrade.web.downloads import file_download, table_download

EXTENSIONS = {"tex": "LaTeX", "md": "Markdown", "csv": "CSV", "xlsx": "Excel"}
BASELINES = ("spelling", "distapp")

Row = dict[str, Any]


def standings(gold: GoldList) -> list[Row]:
    """The direction from the source language first, and within each the highest MAP."""
    rows = [
        {"aligner": result.aligner.name, "software": result.software, **row}
        for result in gold.results.select_related("aligner")
        for row in result.rows
    ]
    return sorted(rows, key=lambda row: (row["source"] == gold.language, -row["map"]))


def export_standings(gold: GoldList, extension: str) -> FileResponse:
    if extension not in EXTENSIONS:
        raise InputError(f"The table comes as {', '.join(EXTENSIONS)}.")
    stem, rows = slugify(gold.name) or "leaderboard", standings(gold)
    if extension not in TYPESET:
        names = ["source", "target", "aligner", "method", "n", *METRICS, "coverage", "software"]
        apart = ["n", *METRICS]
        lines = (
            [*map(row.get, names), *map(row["differently_spelled"].get, apart)] for row in rows
        )
        return table_download(
            stem, extension, [*names, *(f"differently_spelled_{n}" for n in apart)], lines
        )
    header = ["Direction", "Aligner", "Method", *METRICS.values(), "MAP, spelled differently"]
    caption = f"{gold}: results in percent, with the test items taken out of the dictionary."
    text = TYPESET[extension](header, map(_typeset, rows), caption, 3)
    return file_download(
        f"{stem}.{extension}",
        "text/plain; charset=utf-8",
        lambda file: file.writelines([text.encode()]),
    )


def _typeset(row: Row) -> list[str]:
    figures = [*(row[name] for name in METRICS), row["differently_spelled"]["map"]]
    shown = ("–" if figure is None else f"{figure:.1f}" for figure in figures)
    return [f"{row['source']}-{row['target']}", row["aligner"], row["method"], *shown]
