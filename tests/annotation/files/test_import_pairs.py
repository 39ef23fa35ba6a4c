import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from annotation.files.imports import preview
from tests.cast import PAIRS, client_for


def added(cast):
    return list(cast.study.pairs.values_list("word1", "word2", "pos", "score")[len(PAIRS) :])


def test_pairs_reach_every_language_with_spaces_for_underscores(cast, send):
    text = "WORD1 WORD2 POS AVG\nsea_bass fish n 5.5\nnull number N 4\nnull number N 0\n"
    assert send("upload-pairs", text) == "OK: Added 3 pairs."
    assert added(cast) == [
        ("sea bass", "fish", "N", 5.5),
        ("null", "number", "N", 4),
        ("null", "number", "N", 0),
    ]
    assert cast.german.pairs.count() == len(PAIRS) + 3


def test_a_preview_adds_nothing(cast, send):
    answer = send("upload-pairs", "elm,tree\nelm,tree\ndog,animal\n", preview=True)
    assert "3 pairs to add. 1 repeat within the file" in answer
    assert "1 already in the study" in answer
    assert added(cast) == []


def test_one_bad_row_stops_all_and_each_is_listed(cast, send):
    answer = send("upload-pairs", "word1,word2,score\nelm,tree,5\nash,,5\nfir,tree,high\n")
    assert "line 3: a word is missing line 4: 'high' is not a number" in answer
    assert added(cast) == []


def test_the_same_file_twice_needs_saying_so(cast, send):
    send("upload-pairs", "elm,tree\n")
    assert "already has every pair" in send("upload-pairs", "elm,tree\n")
    send("upload-pairs", "elm,tree\n", again=True)
    assert len(added(cast)) == 2


def test_pairs_in_another_language_are_refused(send):
    assert "line 1: a word is in de" in send("upload-pairs", "en_elm de_baum N 5\n")


def test_a_file_over_the_limit_is_refused(send, monkeypatch):
    monkeypatch.setattr(preview, "MAX_UPLOAD_BYTES", 10)
    assert "more than 10 bytes" in send("upload-pairs", "elm,tree\nash,tree\n")


def test_the_page_maps_columns_and_escapes_words(cast):
    def post(**fields):
        file = SimpleUploadedFile("p.csv", b"tree,<b>elm</b>,5\ntree,ash,6\n")
        url = reverse("upload-pairs", args=[cast.study.pk])
        return client_for(cast.manager).post(url, {"file": file, **fields})

    assert "&lt;b&gt;elm" in post(preview=1).text
    assert "no column for word2" in post(role=["word1", "word1", ""], changed="role-2").text
    assert post(role=["word2", "word1", ""]).status_code == 302
    assert added(cast) == [("<b>elm</b>", "tree", "", None), ("ash", "tree", "", None)]


def test_downloaded_pairs_import_as_they_were(cast, send, fetch):
    send("upload-pairs", 'word1,word2,relation\n=1+1,"a, ""b""",syn\n-logy,macchina da scrivere,\n')
    fields = "word1", "word2", "pos", "score", "relation", "random_split", "lexical_split"
    before = list(cast.study.pairs.values_list(*fields))
    for file in [fetch("pairs-download", extension) for extension in ("csv", "xlsx", "jsonl")]:
        send("upload-pairs", file.data, again=True)
    assert list(cast.study.pairs.values_list(*fields)) == before * 4


@pytest.mark.parametrize(("top", "doubted"), [(6, True), (9.2, False), (50, True)])
def test_scores_on_another_scale_are_pointed_out(cast, send, top, doubted):
    cast.study.scale_max = 10
    cast.study.save()
    text = "".join(f"x{n},y{n},{top * n / 12}\n" for n in range(13))
    for answer in (send("upload-pairs", text, preview=True), send("upload-pairs", text)):
        assert ("another scale than the study's, which is 0 to 10" in answer) == doubted
