import zipfile

import pytest

from lexcore.commands import run_command
from lexcore.tables import read_pairs
from tests.needs import public_data

ENGLISH = "word1,word2,pos,score\noak,tree,N,5.0\nrun,move,V,4.4\n"
GERMAN = "Word1;Word2;POS;AVG\nEiche;Baum;n;5,5\nlaufen;sich bewegen;v;3,4\n"


@pytest.fixture
def derive(tmp_path, capsys):
    def run(english, german, *options):
        (tmp_path / "en.csv").write_text(english)
        (tmp_path / "de.csv").write_text(german)
        files = [f"{tag}={tmp_path / tag}.csv" for tag in ("en", "de")]
        if run_command("derive", [*files, "--out", str(tmp_path / "out.tsv"), *options]):
            assert not (tmp_path / "out.tsv").exists()
            return capsys.readouterr().err
        return (tmp_path / "out.tsv").read_text().replace("\t", "|").splitlines()

    return run


def test_the_derived_file(derive):
    assert derive(ENGLISH, GERMAN) == [
        "word1|lang1|word2|lang2|pos|score",
        "oak|en|Baum|de|N|5.25",
        "Eiche|de|tree|en|N|5.25",
        "run|en|sich bewegen|de|V|3.9",
        "laufen|de|move|en|V|3.9",
    ]
    assert derive(ENGLISH, GERMAN, "--max-diff", "0.5", "--symmetric")[2:] == [
        "tree|en|Eiche|de|N|5.25"
    ]


def test_different_row_counts_are_refused_with_both(derive):
    message = derive(ENGLISH + "elm,tree,N,6\n", GERMAN)
    assert "en.csv has 3 rows" in message
    assert "de.csv has 2" in message


def test_rows_out_of_step_are_refused(derive):
    header, noun, verb = GERMAN.splitlines()
    assert "line 2 is N, but line 2 is V" in derive(ENGLISH, f"{header}\n{verb}\n{noun}\n")


def test_downloaded_releases_align_by_pair_number(derive):
    english = "pair,word1,word2,score\n1,oak,tree,5\n2,elm,plant,5\n"
    german = "pair,word1,word2,score\n2,Ulme,Pflanze,5\n3,Esche,Baum,5\n"
    assert derive(english, german)[1:] == ["elm|en|Pflanze|de||5.0", "Ulme|de|plant|en||5.0"]


def test_the_published_files_give_the_released_set(tmp_path):
    with zipfile.ZipFile(public_data("mirror/hyperlex/cl-hyperlex-data.zip")) as archive:
        de, hr, released = (
            archive.extract(f"graded-le/{name}.txt", tmp_path)
            for name in (
                "monolingual/hyperlex-de",
                "monolingual/hyperlex-hr",
                "cross-lingual/hyperlex-dehr",
            )
        )
    out = str(tmp_path / "out.tsv")
    assert run_command("derive", [f"de={de}", f"hr={hr}", "--decimals", "2", "--out", out]) == 0
    assert sorted(row[:2] for row in read_pairs(out)) == sorted(
        row[:2] for row in read_pairs(released)
    )
