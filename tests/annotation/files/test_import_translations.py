import pytest
from django.urls import reverse

from annotation.adjudication.sending_back import send_back
from annotation.files.imports import translations
from annotation.files.sheets import issue_sheet
from annotation.models import Rating, Translation
from annotation.studies.corrections import correct_pair
from lexcore.tables import Upload, read_table, table_bytes
from tests.cast import PAIRS, client_for
from tests.raters import new_rater
from tests.translators import german_url, translate

GERMAN = [row[3:] for row in PAIRS]


def words(cast):
    return [tuple(pair.words) for pair in cast.pairs()]


def states(cast):
    return [pair.state for pair in cast.pairs()]


@pytest.mark.parametrize(
    "text",
    [
        "Word1 Word2 POS AVG\n" + "".join(f"{x} {y} n 4.0\n" for x, y in GERMAN),
        "".join(f"{a};{b};{x};{y}\n" for a, b, _, x, y in reversed(PAIRS)),
        "word1,word2,de1,de2\n" + "".join(f"{a},{b},{x},{y}\n" for a, b, _, x, y in PAIRS),
        "pair,word1,word2\n" + "".join(f"{n},{x},{y}\n" for n, (x, y) in enumerate(GERMAN, 1)),
    ],
    ids=["published, by row", "by source words", "unknown names", "by number"],
)
def test_final_translations_settle_their_pairs(cast, send, text):
    assert send("upload-translations", text).startswith("OK: Imported 6 final")
    assert words(cast) == GERMAN


def test_a_file_by_row_needs_a_row_for_each_pair(send):
    assert "2 rows and the study has 6 pairs" in send("upload-translations", "a,b\nc,d\n")


def test_the_source_words_are_not_taken_for_translations(send):
    text = "".join(f"{a},{b}\n" for a, b, *_ in PAIRS)
    assert "These are the source words" in send("upload-translations", text)


def test_unknown_and_doubled_pairs_stop_the_import(cast, send):
    answer = send("upload-translations", "dog,animal,A,B\ncow,animal,C,D\ndog,animal,E,F\n")
    assert "line 2: there is no pair “cow → animal” here line 3: line 1 has this pair" in answer
    assert set(states(cast)) == {"translating"}


def test_bad_cells_and_unknown_pairs_are_listed_together(send):
    text = "word1,word2,translation1,translation2\ncow,animal,Kuh,Tier\noak,tree,Eiche,\n"
    answer = send("upload-translations", text)
    assert "line 2: there is no pair “cow → animal” here line 3: a word is missing" in answer


@pytest.mark.parametrize("translator", ["", "Ana"])
def test_a_failure_at_the_last_moment_leaves_nothing(cast, send, monkeypatch, translator):
    members = cast.study.members.count()
    monkeypatch.setattr(translations, "record", lambda *args, **kwargs: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        send("upload-translations", "dog,animal,Hund,Tier\n", translator=translator)
    assert set(states(cast)) == {"translating"}
    assert (Translation.objects.count(), cast.study.members.count()) == (0, members)


def test_the_language_tells_the_encoding(cast, send):
    send("upload-translations", "dog;animal;Bohème;Tier\r\n".encode("cp1252"))
    assert words(cast)[0] == ("Bohème", "Tier")


def test_rewording_rated_pairs_needs_saying_so(cast, send):
    cast.settle_german()
    cast.store_scores(cast.rater, [6, 5])
    text = "dog,animal,Köter,Tier\noak,tree,Eiche,Baum\n"
    assert "1 settled pair would be reworded" in send("upload-translations", text)
    assert words(cast) == GERMAN
    send("upload-translations", text, replace=True)
    assert list(Rating.objects.order_by("pk").values_list("status", flat=True)) == [
        "retired",
        "current",
    ]


def test_two_translators_files_are_compared(cast, send):
    send("upload-translations", "dog,animal,Hund,Tier\noak,tree,Eiche,Baum\n", translator="Ana")
    send("upload-translations", "dog,animal,hund,Tier\n", translator="translator")
    send("upload-translations", "oak,tree,Eiche,hoher Baum\n", translator="ana")
    assert states(cast)[:2] == ["settled", "translating"]
    assert Translation.objects.values("translator").distinct().count() == 2
    assert cast.translator.translations.count() == 1


def test_downloaded_translations_import_unchanged(cast, send, fetch):
    header = "pair,translation1,translation2,untranslatable\n"
    send("upload-translations", header + "1,=Hund,ein Tier,\n2,,,x\n")
    assert states(cast)[:3] == ["settled", "untranslatable", "translating"]
    file = fetch("edition-download", "de", "translations", "csv")
    assert "0 pairs to settle with these words. 2 already" in send(
        "upload-translations", file.data, preview=True
    )


def test_a_translator_works_in_a_sheet(cast, send):
    url = reverse("sheet-download", args=[cast.study.pk, "de"])
    send("upload-translations", "dog,animal,Wauwau,Tier\n", translator="translator2")
    answer = client_for(cast.translator).post(url, {"count": 4, "extension": "xlsx"})
    sheet = read_table(Upload("sheet", answer.getvalue()))
    rows = [cells for _, cells in sheet.rows]
    assert rows[0] == ["1", "dog", "animal", "N", "5.9", "", "", "", "", ""]
    assert cast.translator.translation_holds.count() == 4

    def hand_in():
        return send("translation-sheet", table_bytes("xlsx", sheet.header, rows), cast.translator)

    rows[0][5:7], rows[1][5:7], rows[2][8] = ["Hund", "Tier"], ["Eiche", "hoher Baum"], "x"
    assert "line 3: An answer of several words needs the tick" in hand_in()
    assert not cast.translator.translations.exists()
    rows[1][7] = "x"
    assert hand_in() == hand_in() == "OK: Translations handed in: 3."
    assert cast.translator.translations.count() == 3
    assert states(cast)[0] == "adjudicating"


def test_rewording_a_rated_pair_that_was_sent_back_needs_saying_so(cast, send):
    cast.settle_german()
    cast.store_scores(cast.rater, [6])
    send_back(cast.german, [cast.pairs()[0].pk], "", by=cast.manager)
    assert "would be reworded" in send("upload-translations", "dog,animal,Köter,Tier\n")
    assert Rating.objects.get().status == "current"
    send("upload-translations", "dog,animal,Hund,Tier\n")
    assert states(cast)[0] == "settled"


def test_a_sheet_has_the_source_score_that_the_page_shows(cast):
    cast.study.pairs.update(score=None)
    cast.store_scores(cast.english_rater, [6])
    cast.store_scores(new_rater(cast.english, "second"), [5])
    assert [row[4] for row in issue_sheet(2, by=cast.translator).rows] == [5.5, None]


def test_a_sheet_from_before_a_correction_is_refused_with_that_cause(cast, send):
    sheet = issue_sheet(2, by=cast.translator)
    rows = [[*row[:5], *words] for row, words in zip(sheet.rows, GERMAN, strict=False)]
    correct_pair(cast.study.pairs.get(position=2), word1="elm", by=cast.manager)
    answer = send("translation-sheet", table_bytes("csv", sheet.header, rows), by=cast.translator)
    assert "line 3: pair 2 is “elm → tree” here. If it was corrected after this file" in answer
    assert not Translation.objects.exists()


def test_the_sheet_page_has_the_translators_other_tabs(cast):
    translate(cast.translator, cast.pairs()[0], "Tier/Tier")
    page = client_for(cast.translator).get(german_url(cast, "translation-sheet"))
    assert "To look at again" in page.text
