import contextlib
import io
import re
import unicodedata

import pytest
import xlsxwriter

from lexcore.errors import InputError
from lexcore.tables import ReadOptions, Upload, read_pairs, read_predictions, read_word_pairs
from lexcore.tables.sources import ENCODINGS
from lexcore.words import Pair

ROWS = [("Käse", "Essen", 4.75), ("null", "NA", 0.0), ("ice cream", "süße Speise", 6.0)]
CLEAN = "word1,word2,score\nKäse,Essen,4.75\nnull,NA,0\nice cream,süße Speise,6\n"
BODY = CLEAN.partition("\n")[2]


def upload(content):
    return Upload("pairs.csv", content.encode() if isinstance(content, str) else content)


def read(content, options=None):
    rows = read_pairs(upload(content), options)
    return [(row.pair.word1, row.pair.word2, row.score) for row in rows]


def refusal(content, reader=read_pairs, **options):
    with pytest.raises(InputError) as caught:
        reader(upload(content), **options)
    return str(caught.value)


def workbook(*sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for cells in sheets:
            sheet = book.add_worksheet()
            for (row, column), values in cells.items():
                sheet.write_row(row, column, values)
    return file.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "title": "My pairs, second version\n\n" + CLEAN.replace(",", "\t"),
    "title over unknown names": "Paare;;\nErstes;Zweites;Bewertung\n" + BODY.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "no header": BODY,
    "header spelling": " WORD 1 , Word_2 ,AVG\n" + BODY,
    "column order": "score,Word2,word1\n4.75,Essen,Käse\n0,NA,null\n6,süße Speise,ice cream\n",
    "ids and no header": "".join(f"{i},{row}\n" for i, row in enumerate(BODY.splitlines())),
    "JSON Lines": "\n".join(
        f'{{"word1": "{a}", "word2": "{b}", "score": {s}}}' for a, b, s in ROWS
    ),
    "workbook with notes first": workbook(
        {(0, 0): ["Read me"]},
        {(2 + i, 1): row for i, row in enumerate([("word1", "word2", "score"), *ROWS])},
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(form):
    assert read(SAVED_AS[form]) == ROWS


def test_words_that_look_like_values_stay_words():
    assert read("nan,None\ntrue,null\n") == [("nan", "None", None), ("true", "null", None)]


def test_croatian_excel_is_read_rightly():
    text = "word1;word2;score\r\ngradonačelnik;osoba;5,75\r\n"
    assert read(text.encode("cp1250")) == [("gradonačelnik", "osoba", 5.75)]


@pytest.mark.parametrize(
    ("language", "encoding", "word"),
    [("it", "cp1252", "caffè"), ("fr", "cp1252", "mère"), ("hr", "cp1250", "čaj"),
     ("ru", "cp1251", "чай"), ("pt-BR", "cp1252", "pão")],
)  # fmt: skip
def test_the_language_tells_the_encoding_of_a_few_words(language, encoding, word, caplog):
    file = upload(f"word1;word2;score\r\nx;{word};4,5\r\n".encode(encoding))
    assert read_pairs(file, language=language)[0].pair.word2 == word
    assert read_word_pairs(file, languages=("en", language)) == [("x", word)]
    assert not caplog.text


@pytest.mark.parametrize(
    ("language", "encoding", "pair"),
    [("de", "mac-roman", ("Bär", "Säugetier")), ("hr", "iso8859-2", ("šljiva", "živo biće")),
     ("ru", "koi8-r", ("собака", "животное")), ("ja", "euc_jp", ("りんご", "果物"))],
)  # fmt: skip
def test_a_rare_encoding_is_refused_until_it_is_named(language, encoding, pair):
    file = upload(f"word1;word2\n{';'.join(pair)}\n".encode(encoding))
    with pytest.raises(InputError, match=re.escape(f"may be in {ENCODINGS[encoding]}")):
        read_pairs(file, language=language)
    (row,) = read_pairs(file, options=ReadOptions(encoding), language=language)
    assert (row.pair.word1, row.pair.word2) == pair


def test_words_that_a_rare_encoding_spells_alike_are_not_in_doubt():
    for word in ("чай", "кофе", "стол", "дерево", "книга", "молоко", "город", "собака", "лошадь"):
        file = upload(f"word1;word2\nx;{word}\n".encode("cp1251"))
        assert read_pairs(file, language="ru")[0].pair.word2 == word


def test_a_guessed_encoding_is_said_to_be_one(caplog):
    read(CLEAN)
    read(CLEAN.encode("cp1252"), ReadOptions("cp1252"))
    assert not caplog.text
    read(CLEAN.encode("cp1252"))
    assert "pairs.csv is not in Unicode, and was read as cp1252, which is a guess" in caplog.text


@pytest.mark.parametrize("place", range(0, len(CLEAN), 5))
def test_a_nul_byte_gives_a_message_or_the_same_pairs(place):
    with contextlib.suppress(InputError):
        assert read(CLEAN[:place] + "\0" + CLEAN[place:]) == ROWS


def test_a_named_encoding_is_followed_or_refused():
    data = "word1,word2\nčaj,piće\n".encode("cp1250")
    assert read(data, ReadOptions("cp1252"))[0][0] == "èaj"
    assert "line 2: the text is not in utf-8" in refusal(data, options=ReadOptions("utf-8"))
    assert "no encoding called" in refusal(data, options=ReadOptions("unicode_escape"))


def test_the_hyperlex_layout():
    text = (
        "WORD1 WORD2 POS TYPE AVG_SCORE AVG_SCORE_0_10 STD SCORES..\n"
        "oak tree n hyp-1 5.50 9.17 0.50 5 6\nsea_bass fish N hyp-2 6.00 10.0 0.00 6 6 6\n"
    )
    rows = read_pairs(upload(text), language="en")
    assert [row[:3] for row in rows] == [
        (Pair("oak", "en", "tree", "en", "N"), 5.5, "hyp-1"),
        (Pair("sea_bass", "en", "fish", "en", "N"), 6.0, "hyp-2"),
    ]


def test_the_simlex_layout():
    text = "word1\tword2\tPOS\tSimLex999\tconc(w1)\tSD(SimLex)\nbig\tlarge\tA\t9.5\t3.6\t0.4\n"
    assert read(text) == [("big", "large", 9.5)]


def test_the_simverb_layout():
    text = "take\tget\tV\t6.8\tSYNONYMS\nfeed\tsing\tV\t0.5\tNONE\ngo\trun\tV\t5\tHYPER/HYPONYMS\n"
    assert [(row.pair.pos, row.score, row.relation) for row in read_pairs(upload(text))] == [
        ("V", 6.8, "SYNONYMS"),
        ("V", 0.5, "NONE"),
        ("V", 5, "HYPER/HYPONYMS"),
    ]


def test_the_multi_simlex_layout_is_scored_by_its_annotators():
    text = "ID,Word 1,Word 2,PoS,Annotator 1,Annotator 2\n1,arm,leg,nouns,0,3\n2,go,run,verbs,4,\n"
    rows = read_pairs(upload(text), scored=True)
    assert [(row.pair.pos, row.score) for row in rows] == [("N", 1.5), ("V", 4)]


@pytest.mark.parametrize("half", ["ice cream\tdessert\noak\ttree\n", "3.5\n0.25\n"])
def test_words_and_scores_in_two_files_are_told_how_to_join(half):
    assert "paste WORDS SCORES" in refusal(half, scored=True)


def test_the_semeval_layout_has_language_prefixes():
    rows = read_pairs(upload("en_oak de_baum N 5.5\nde_eiche en_oak_tree N 6\n"))
    assert rows[1].pair == Pair("eiche", "de", "oak_tree", "en", "N")
    assert read("ice_cream hot_dog 0.5\n") == [("ice_cream", "hot_dog", 0.5)]


def test_columns_can_be_mapped_by_name_or_number():
    options = ReadOptions(columns={"word1": 2, "word2": "Broad", "score": "b"})
    assert read("broad,narrow,a,b\ntree,oak,1,5\n", options) == [("oak", "tree", 5.0)]


def test_every_bad_row_is_listed():
    message = refusal(
        f"word1,word2,score\na,,1\nb,c,high\nd,e,4,75\n{'x' * 201},f,1\ng\0,h,1\ni,j,2"
    )
    assert "pairs.csv: 5 rows" in message
    for cause in ("2: a word is missing", "3: 'high' is not", "4: 4 cells", "5: 'xx", "6: 'g"):
        assert f"line {cause}" in message


@pytest.mark.parametrize("score", ["#DIV/0!", "about 5.5", "5..5", "inf"])
def test_a_first_row_with_a_bad_score_is_not_taken_for_a_header(score):
    assert "line 1" in refusal(f"oak\ttree\t{score}\nelm\ttree\t5\nash\ttree\t6\n")


def test_a_stray_quotation_mark_swallows_no_rows():
    assert "line 2" in refusal('word1\tword2\n"oak\ttree\nelm\ttree\n')
    assert "line 2" in refusal('word1\tword2\n"oak\ttree\nelm"\ttree\n')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no rows"),
        ("word1,word2\n", "no rows"),
        ("word1,score\noak,1\n", "no column for word2"),
        (b"PK\x03\x04 broken", "not a spreadsheet"),
        (bytes(range(256)) * 4, "not a text file"),
        ('{"word1": "a", "word2": "b"}\n[1]\n', "line 2"),
        ("a,b\n" + "," * 1_000_001, "characters in a line"),
        ("a,b\n" + "\n" * 5_000_001, "5,000,000 rows"),
        (workbook({(0, 0): ["a"], (20_000, 4_000): ["b"]}), "cells"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_unusable_files_are_refused_with_the_cause(content, cause):
    assert cause in refusal(content)


def test_predictions_may_lack_a_score_but_not_the_column():
    rows = read_predictions(upload("oak\ten\tBaum\tde\t\nelm\ten\tBaum\tde\t-1e-3\n"))
    assert [(row.pair.lang2, row.score) for row in rows] == [("de", None), ("de", -0.001)]
    assert "no column for score" in refusal("oak\ttree\n", read_predictions)


def test_a_word_list_may_name_its_languages_in_either_order():
    assert read_word_pairs(upload("fr\ten\n-logie\t-logy\n"), languages=("en", "fr")) == [
        ("-logy", "-logie")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "English,German\ndog,Hund\ndog,Köter\ncat,Katze\n",
        "Deutsch;Englisch\nHund;dog\nKöter;dog\nKatze;cat\n",
        "Word\tTranslation\ndog\tHund, Köter\ncat\tKatze\n",
        "source word,target word\ndog,Hund / Köter\ncat,Katze\n",
        "dog en Hund de\ndog en Köter de\ncat en Katze de\n",
        "dog - Hund\ndog - Köter\ncat - Katze\n",
        "dog -> Hund\ndog -> Köter\ncat -> Katze\n",
        "dog: Hund\ndog: Köter\ncat: Katze\n",
    ],
)
def test_a_word_list_reads_the_same_as_people_type_it(text):
    pairs = read_word_pairs(upload(text), languages=("en", "de"))
    assert pairs == [("dog", "Hund"), ("dog", "Köter"), ("cat", "Katze")]


@pytest.mark.parametrize("pair", [("English", "Englisch"), ("word", "Wort"), ("term", "Term")])
def test_a_first_entry_that_looks_like_a_title_is_kept(pair):
    text = ",".join(pair) + "\ncat,Katze\n"
    assert read_word_pairs(upload(text), languages=("en", "de"))[0] == pair


def test_a_term_with_a_space_is_not_cut_in_a_spaced_list():
    text = "".join(f"w{letter} x{letter}\n" for letter in "abcdefgh") + "ice cream Eis\n"
    assert "line 9: 3 cells" in refusal(text, read_word_pairs)
