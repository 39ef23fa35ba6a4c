import json
import unicodedata

import pytest
from scipy import stats

from lexcore.commands import run_command

GOLD = "Word1 Word2 POS AVG\nhund tier n 5.5\nnull zahl n 5\nöl motor n 1\nrote_bete obst n 0.5\n"


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(gold, predictions, *options):
        paths = [tmp_path / "gold.txt", tmp_path / "predictions.csv"]
        for path, text in zip(paths, (gold, predictions), strict=True):
            path.write_text(text, encoding="utf-8")
        status = run_command("evaluate", [*map(str, paths), "--json", *options])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def test_rows_match_by_words_whatever_their_order_case_and_form(evaluate):
    rows = "word1,word2,score\nRote Bete,Obst,-3\nNull,Zahl,1\nHund,Tier,2\nÖl,Motor,0\n"
    result = evaluate(GOLD, unicodedata.normalize("NFD", rows))
    assert (result["pairs"], result["coverage"], result["spearman"]) == (4, 1, 1)


def test_empty_and_absent_predictions_are_unknown_and_still_ranked(evaluate):
    result = evaluate(GOLD, "word1,word2,score\nhund,tier,1\nnull,zahl,\nöl,motor,3\na,b,9\n")
    assert result["spearman"] == pytest.approx(stats.spearmanr([5.5, 5, 1, 0.5], [1, 2, 3, 2])[0])
    assert (result["pairs"], result["coverage"], result["spearman_covered"]) == (4, 0.5, -1)
    assert len(result["notes"]) == 2


def test_word_order_matters_and_no_match_is_undefined(evaluate):
    result = evaluate(GOLD, "word1,word2,score\ntier,hund,1\nzahl,null,2\n")
    assert (result["coverage"], result["spearman"], result["interval"]) == (0, None, None)


def test_one_prediction_answers_a_repeated_pair_and_several_give_their_mean(evaluate):
    gold = GOLD + "hund tier n 6\n"
    rows = "word1,word2,score\nhund,tier,9\nnull,zahl,12\nnull,zahl,0\nöl,motor,2\n"
    result = evaluate(gold, rows + "rote_bete,obst,1\n")
    expected = stats.spearmanr([5.5, 5, 1, 0.5, 6], [9, 6, 2, 1, 9])[0]
    assert (result["pairs"], result["coverage"]) == (5, 1)
    assert result["spearman"] == pytest.approx(expected)


def test_spelling_and_part_of_speech_tell_rows_apart(evaluate):
    gold = "word1,word2,pos,score\nEssen,Ort,N,6\nessen,Ort,N,1\nfly,go,V,5\nfly,go,N,0\n"
    assert evaluate(gold, gold)["spearman"] == 1


def test_languages_tell_rows_apart_and_are_asked_for_when_they_must(evaluate):
    gold = "Word1 Word2 POS AVG\nen_gift de_art n 1\nde_gift en_art n 2\nen_dog de_tier n 6\n"
    rows = "word1,lang1,word2,lang2,score\ngift,de,art,en,2\ngift,en,art,de,1\ndog,en,tier,de,3\n"
    assert evaluate(gold, rows)["spearman"] == 1
    message = evaluate(gold, "word1,word2,score\ngift,art,2\ngift,art,1\ndog,tier,3\n")
    assert "predictions.csv, lines 2, 3" in message
    assert "lang1" in message


def test_predictions_in_several_languages_need_the_gold_language(evaluate):
    rows = "word1,word2,lang,score\nöl,motor,de,1\nöl,motor,tr,9\nhund,tier,de,2\n"
    assert "more than one language" in evaluate(GOLD, rows)
    assert evaluate(GOLD, rows, "--lang", "de")["spearman_covered"] == 1


def test_a_bad_score_names_its_line(evaluate):
    assert "line 3" in evaluate(GOLD, "word1,word2,score\nhund,tier,1\nnull,zahl,high\n")
