import json

import pytest

from lexcore.commands import run_command
from tests.corpora import corpus_text, dictionary_pairs, pair_list, write_corpora
from tests.needs import public_data


@pytest.fixture
def corpora(tmp_path):
    return write_corpora(tmp_path)


@pytest.fixture
def align(corpora, capsys):
    """Gives the JSON result, or the message of a refusal."""

    def run(task, *options, target="fr"):
        files = ["--source", f"en={corpora.source}", "--target", f"{target}={corpora.target}"]
        arguments = [task, *files, "--dictionary", corpora.dictionary, "--json", *options]
        status = run_command("align", list(map(str, arguments)))
        printed = capsys.readouterr()
        return printed.err.splitlines()[-1] if status else json.loads(printed.out)

    return run


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def test_a_gold_list_gives_the_measures_beside_the_spelling_baseline(align, tmp_path):
    gold = "fr\ten\nsur-\tover-\nsuper-\tover-\nxéno-\txeno-\n-logie\t-logy\nzoo-\tzoo-\n"
    out = tmp_path / "out.tsv"

    found = align("morphemes", "--gold", written(tmp_path / "gold.tsv", gold), "--out", out)

    assert [found[key] for key in ("n", "p1", "p5", "p10", "acc", "map")] == [4, *[75] * 5]
    assert (found["differently_spelled"]["n"], found["differently_spelled"]["map"]) == (2, 100)
    assert found["spelling"]["p1"] < 75
    assert "\n-logy\t1\t-logie\t" in out.read_text(encoding="utf-8")


def test_without_a_gold_list_the_words_that_the_dictionary_lacks_are_translated(align):
    rows = align("terms", "--top", 1)

    assert {row["source"]: row["target"] for row in rows} == {
        "dog": "chien",
        "overvoltage": "surtension",
        "xenograft": "xénogreffe",
    }


def test_any_language_can_be_split_given_affixes_or_splits(align, corpora, tmp_path):
    written(corpora.target / "text.txt", "nadnapon i napon, nesiguran i siguran. " * 5)
    written(corpora.dictionary, "voltage\tnapon\ncertain\tsiguran\n")
    affixes = written(tmp_path / "affixes.txt", "nad-\nne-\n")
    splits = written(tmp_path / "splits.tsv", "nadnapon\tnad + napon\nnesiguran\tne + siguran\n")

    assert "no built-in affix list for Croatian" in align("morphemes", target="hr")
    for option in (("--affixes", f"hr={affixes}"), ("--splits", f"hr={splits}")):
        rows = align("morphemes", "--method", "lexem", *option, target="hr")
        assert {row["source"]: row["target"] for row in rows} == {"over-": "nad-", "un-": "ne-"}


@pytest.mark.parametrize("method", ["best", "context", "distapp"])
def test_terms_need_no_affixes_and_survive_a_gold_list_that_empties_the_dictionary(
    align, corpora, method
):
    written(corpora.target / "text.txt", "nadnapon i napon, nesiguran i siguran. " * 5)
    written(corpora.dictionary, "voltage\tnapon\ncertain\tsiguran\n")

    found = align("terms", "--method", method, "--gold", corpora.dictionary, target="hr")

    assert (found["n"], found["acc"]) == (2, 0 if method == "distapp" else 100)


def test_a_saved_aligner_extends_clear_s_dictionary(align, corpora, tmp_path, capsys):
    align("morphemes", "--save", tmp_path / "aligner")
    kinds = written(tmp_path / "kinds.tsv", "xenograft\tgraft\ndog\tanimal\n")
    options = ["--vectors", "en=spelling", "--vectors", "fr=spelling", "--entailment", kinds]
    options += ["--dictionary", f"fr={corpora.dictionary}", "--aligner", tmp_path / "aligner"]

    status = run_command(
        "train", ["clear-aligned", *map(str, options), "--out", str(tmp_path / "m")]
    )

    assert status == 0
    assert "French dictionary: 2." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("corpus", "dictionary", "cause"),
    [
        (" 12 … \n", None, "The French corpus is empty"),
        (corpus_text("en"), None, "given as French seems to be in English"),
        (corpus_text("de"), None, "given as French seems to be in German"),
        ("ветер вращает лопасти турбины " * 9, None, "given as French is in another language"),
        (None, [pair[::-1] for pair in dictionary_pairs("fr")], "the wrong way round"),
        (None, [("load", "teret"), ("graft", "presadak")], "links almost no words"),
    ],
    ids=["empty", "English", "German", "Russian", "reversed", "other dictionary"],
)
def test_unusable_input_is_refused_with_its_cause(
    align, corpora, tmp_path, corpus, dictionary, cause
):
    if corpus:
        written(corpora.target / "text.txt", corpus)
    if dictionary:
        written(corpora.dictionary, pair_list(dictionary))

    assert cause in align("morphemes", "--out", tmp_path / "out.tsv")
    assert not (tmp_path / "out.tsv").exists()


def test_an_empty_or_missing_folder_is_named(align, corpora):
    (corpora.source / "text.txt").unlink()
    assert "The English corpus is empty" in align("terms")

    corpora.source.rmdir()
    assert "no such folder" in align("terms")


def test_a_gold_list_of_the_wrong_kind_or_order_is_refused(align, tmp_path):
    gold = written(tmp_path / "gold.tsv", pair_list(pair[::-1] for pair in dictionary_pairs("fr")))

    assert "has no morphemes" in align("morphemes", "--gold", gold)
    assert "gold list is the wrong way round" in align("terms", "--gold", gold)
    assert "window must be odd" in align("terms", "--window", 4)
    written(gold, "".join(f"swt\t{word}\t{other}\n" for word, other in dictionary_pairs("fr")))
    assert "first column holds labels" in align("terms", "--gold", gold)


def test_the_wind_corpus_is_reproduced_from_the_catalogue_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LEXGRADE_MIRROR", str(public_data("mirror")))
    options = ["--lists", tmp_path, "--corpora", "wind-energy", "--tasks", "morphemes"]
    options += ["--predictions", tmp_path / "kept", "--json"]

    assert run_command("reproduce", ["morphemes", *map(str, options)]) == 0

    rows = json.loads(capsys.readouterr().out)
    wanted = ("morphemes-wind-energy.fr-en", "all", "map")
    maps = {
        r["model"]: r["value"] for r in rows if (r["dataset"], r["split"], r["metric"]) == wanted
    }
    assert maps["best"] > maps["context"] > maps["lexem"] > 20
    assert (tmp_path / "kept/best/morphemes-wind-energy.fr-en.all.tsv").exists()


def test_the_dictionary_is_never_overwritten(align, corpora):
    assert "is one of the input files" in align("terms", "--out", corpora.dictionary)
    assert corpora.dictionary.read_text(encoding="utf-8") == pair_list(dictionary_pairs("fr"))


def test_terms_may_be_a_spreadsheets_column_but_not_none(align, tmp_path):
    terms = written(tmp_path / "terms.csv", '"xenograft",\r\n')

    assert align("terms", "--terms", terms, "--top", 1)[0]["target"] == "xénogreffe"
    assert "lists no terms" in align("terms", "--terms", written(terms, "\n"))
