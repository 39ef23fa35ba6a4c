import json
from pathlib import Path

from lexcore.benchmarks import binary_set
from lexcore.commands import run_command


def reproduce(capsys, line):
    assert run_command("reproduce", [*line.split(), "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert all(
        list(r) == ["model", "dataset", "split", "metric", "value", "coverage"] for r in rows
    )
    return {(row["model"], row["dataset"], row["split"]): row["value"] for row in rows}


def test_reproduce_graded_transfers_entailment_to_german(capsys, tmp_path):
    options = f"--vectors en=spelling de=spelling --epochs 1 --predictions {tmp_path}"
    rho = reproduce(capsys, f"graded --models distributional clear-plus {options}")
    assert {dataset for _, dataset, _ in rho} == {"en", "de", "en-de"}
    assert rho["distributional", "de", "all"] < 0.2 and rho["clear-plus", "de", "all"] > 0.45
    assert len(Path(tmp_path, "clear-plus", "de.all.tsv").read_text().splitlines()) == 2617


def test_reproduce_binary_reports_the_test_part(capsys, tmp_path):
    options = f"--vectors en=spelling ar=spelling --epochs 1 --predictions {tmp_path}"
    accuracy = reproduce(capsys, f"binary --models trans {options}")
    assert list(accuracy) == [("trans", "ar-hypo", "test"), ("trans", "ar-cohyp", "test")]
    assert min(accuracy.values()) > 0.6
    lines = Path(tmp_path, "trans", "ar-hypo.test.tsv").read_text().splitlines()
    assert len(lines) == 1 + len(binary_set("ar-hypo", "test").pairs)
