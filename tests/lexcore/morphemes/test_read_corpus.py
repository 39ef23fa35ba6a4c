import unicodedata
import zipfile

import pytest

from lexcore.errors import InputError
from lexcore.morphemes import documents
from lexcore.morphemes.corpus import build_corpus
from lexcore.morphemes.documents import read_documents
from tests.corpora import corpus_text

FRENCH = corpus_text("fr")


def read(location, language="fr"):
    corpus = build_corpus(read_documents(location, language), language)
    return dict(zip(corpus.words, corpus.counts.tolist(), strict=True))


def words_of(tmp_path, text, language, name="text.txt"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read(tmp_path / name, language)


def test_a_zip_of_mixed_encodings_reads_like_clean_text(tmp_path):
    with zipfile.ZipFile(tmp_path / "crawl.zip", "w") as archive:
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            archive.writestr(f"pages/{encoding}.txt", FRENCH.encode(encoding))
        archive.writestr("decomposed.txt", unicodedata.normalize("NFD", FRENCH))
        archive.writestr("empty.txt", "")
        archive.writestr("__MACOSX/._page.txt", b"\0\5\x16\7")

    assert read(tmp_path / "crawl.zip") == words_of(tmp_path, "\n".join([FRENCH] * 4), "fr")


@pytest.mark.parametrize(
    ("language", "encoding", "word"),
    [("it", "cp1252", "caffè"), ("hr", "cp1250", "čaj"), ("en", "cp1252", "naïve")],
)
def test_the_language_tells_the_encoding_of_a_short_text(tmp_path, language, encoding, word):
    (tmp_path / "text.txt").write_text(word, encoding=encoding)

    assert list(read_documents(tmp_path, language)) == [[word]]


def test_a_text_whose_encoding_is_in_doubt_is_refused_by_name(tmp_path):
    (tmp_path / "old.txt").write_text("čaj", encoding="cp1250")

    with pytest.raises(InputError, match=r"old.txt: its encoding cannot be told"):
        read(tmp_path, "sr")


def test_forms_are_lemmatised_and_function_words_dropped(tmp_path):
    text = "L'éolienne et les Eoliennes, des éoliennes à co-génération ou à cogénération."

    assert words_of(tmp_path, text, "fr") == {"éolienne": 3, "co-génération": 2}


def test_an_unknown_plural_inflects_as_its_last_part_does(tmp_path):
    text = "tumeurs cellules doses lignes pales cibles greffes parties sites xénogreffes"

    assert "xénogreffe" in words_of(tmp_path, f"{text} activées données cliniques faites", "fr")


def test_a_german_noun_is_not_taken_for_a_verb_form(tmp_path):
    assert words_of(tmp_path, "Die Bremse und die Stelle.", "de") == {"bremse": 1, "stelle": 1}


def test_an_english_passage_in_a_french_corpus_is_left_out(tmp_path):
    quoted = "This is one of the blades that they have with all of those which were there"

    assert "blades" not in words_of(tmp_path, f"{FRENCH} {quoted}", "fr")


def test_conllu_supplies_lemmas_and_tags(tmp_path):
    rows = [("1-2", "du", "_", "_"), ("1", "de", "de", "ADP"), ("2", "le", "le", "DET")]
    rows += [("3", "Avions", "avion", "NOUN"), ("4", "avions", "avoir", "AUX")]
    text = "# sent_id = 1\n" + "".join("\t".join([*row, *"______"]) + "\n" for row in rows)

    assert words_of(tmp_path, text, "fr") == {"avion": 1}
    with pytest.raises(InputError, match=r"bad.conllu, line 7: CoNLL-U has 10 columns, not 2"):
        words_of(tmp_path, text + "5\tmot\n", "fr", "bad.conllu")


def test_windows_count_content_words_and_stop_at_a_document():
    corpus = build_corpus([["wind", "of", "the", "rotor", "blade"], ["tower"]], "en")

    def together(first, second, window):
        return corpus.cooccurrences(window)[corpus.find(first), corpus.find(second)]

    assert [together("wind", "rotor", 3), together("wind", "blade", 3)] == [1, 0]
    assert [together("blade", "wind", 5), together("blade", "tower", 5)] == [1, 0]


def test_a_damaged_or_oversized_zip_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "corpus.zip"
    path.write_bytes(b"not a zip")
    with pytest.raises(InputError, match="not a zip file"):
        read(path)

    monkeypatch.setattr(documents, "MAX_CORPUS_BYTES", 2**20)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("large.txt", "mot " * 2**19)
    with pytest.raises(InputError, match="may hold 1 MB"):
        read(path)
