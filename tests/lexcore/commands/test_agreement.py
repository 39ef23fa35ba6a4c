import json

import pytest

from lexcore.commands import run_command
from tests.needs import public_data


def agreement(path, capsys, *options):
    status = run_command("agreement", [str(path), "--json", *options])
    out, err = capsys.readouterr()
    return err if status else json.loads(out)


def test_card_660_gives_its_published_figures(capsys):
    found = agreement(public_data("agreement/card-660.tsv"), capsys)
    assert (found["raters"], found["pairs"]) == (8, 660)
    assert (round(found["pairwise"], 4), round(found["mean"], 4)) == (0.8895, 0.9314)


def test_krippendorffs_own_example(tmp_path, capsys):
    """From "Computing Krippendorff's Alpha-Reliability" (2011): 0.849 for interval data."""
    raters = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    rows = [",".join(unit).replace(".", "") for unit in zip(*raters, strict=True)]
    (tmp_path / "r.csv").write_text("\n".join(["A,B,C,D", *rows]))
    assert agreement(tmp_path / "r.csv", capsys)["alpha"] == pytest.approx(0.849, abs=5e-4)


def test_one_rater_gives_null_and_a_readable_table(tmp_path, capsys):
    (tmp_path / "r.csv").write_text("word1,word2,Anna\noak,tree,6\nsky,blue,0\n")
    found = agreement(tmp_path / "r.csv", capsys)
    assert [found[key] for key in ("raters", "pairwise", "mean", "alpha")] == [1, None, None, None]
    assert run_command("agreement", [str(tmp_path / "r.csv")]) == 0
    assert "undefined" in capsys.readouterr().out


def test_bad_input_names_file_line_and_cause(tmp_path, capsys):
    (tmp_path / "r.csv").write_text("word1,word2,r1,r2\noak,tree,6,5\nsky,blue,0,66\n")
    message = agreement(tmp_path / "r.csv", capsys, "--scale", "0", "6")
    assert "r.csv" in message
    assert "line 3: 66 is not a score from 0 to 6" in message
