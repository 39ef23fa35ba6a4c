import csv
import io
from xml.etree import ElementTree

import pytest

from annotation.releases.rules import release_edition
from evaluation.leaderboard import exports
from tests.evaluation.world import noisy

NAME = r"=<b>50% \of_it|"


def text_of(response):
    return response.getvalue().decode("utf-8-sig")


def test_every_export_has_the_boards_figure_and_keeps_a_name_as_text(world):
    result = world.result(world.enter(NAME, noisy(1), settings={"seed": 4}))
    latex, markdown, data = (
        text_of(world.get("api-leaderboard-table", extension)) for extension in ("tex", "md", "csv")
    )
    interval = f"({result.low:.3f}, {result.high:.3f})"
    assert rf"\textbf{{{result.value:.3f}}}\\[-2pt]{{\scriptsize {interval}}}" in latex
    assert r"50\% \textbackslash{}of\_it" in latex
    assert f"**{result.value:.3f}** {interval}" in markdown
    assert "Human Mean-IAA" in markdown
    row = list(csv.DictReader(io.StringIO(data)))[1]
    assert (row["model"], row["dataset"], row["seeds"]) == ("'" + NAME, "de v1", "4")
    assert (float(row["value"]), row["content_hash"]) == (result.value, world.german.content_hash)
    assert "<b>" not in world.get("leaderboard").text
    assert world.get("api-leaderboard-table", "exe").status_code == 404


def test_a_wide_board_is_typeset_as_several_tables_without_empty_rows(world, monkeypatch):
    monkeypatch.setattr(exports, "COLUMNS_A_PAGE", 2)
    world.enter("Both", noisy(1))
    world.enter("English only", noisy(1), languages=["en"])
    _, single, derived = text_of(world.get("api-leaderboard-table", "md")).split("| Model |")
    assert single.startswith(" en v1 | de v1 |")
    assert derived.startswith(" en-de v1.1 |")
    assert ("English only" in single, "English only" in derived) == (True, False)
    assert ("Both" in derived, "Cited" in derived) == (True, False)


@pytest.mark.parametrize("chart", ["ranking", "monolingual", "derived-with-source"])
def test_charts_download_as_svg(world, chart):
    world.enter(NAME, noisy(1))
    root = ElementTree.fromstring(text_of(world.get("api-leaderboard-chart", chart)))
    assert NAME in "".join(root.itertext())


def test_a_data_sheet_tells_what_was_true_at_release(world):
    study, rater = world.study, world.cast.german.members.filter(role="rater").last()
    study.licence, study.citation = "CC BY 4.0", "A. Author 2027"
    study.save()
    rater.excluded, rater.exclusion_reason = True, "answered at random"
    rater.save()
    release_edition(world.cast.german, by=world.cast.manager)
    before, after = (
        world.get("api-data-sheet", dataset.pk).json()["sections"]
        for dataset in study.datasets.filter(lang1="de")
    )
    assert (before["Raters"]["Counted raters"], after["Raters"]["Counted raters"]) == ("3", "2")
    assert before["Exclusions"]["Raters excluded"] == "None"
    assert after["Exclusions"]["Raters excluded"] == f"{rater.pseudonym} (answered at random)"
    assert before["Contents"]["Content hash (SHA-256)"] == world.german.content_hash
    assert before["Use"] == {"Licence": "CC BY 4.0", "Citation": "A. Author 2027"}
    human = world.german.columns.first().human
    assert before["Agreement"]["Mean-IAA"].startswith(f"{human:.3f} (95% interval")
    derived = text_of(world.get("api-data-sheet-file", world.derived.pk))
    assert "## Agreement of en v1" in derived
    assert "## Agreement of de v1" in derived
    assert rater.user.username not in derived
