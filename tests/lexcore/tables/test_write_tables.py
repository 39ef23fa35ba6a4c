import contextlib
import io
import zipfile

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from lexcore.errors import InputError
from lexcore.tables import (
    FORMATS,
    Upload,
    read_pairs,
    read_ratings,
    read_word_pairs,
    table_bytes,
    write_table,
)
from lexcore.words import clean

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],
)
HEADER = ("word1", "word2", "score")
AWKWARD = ["macchina da scrivere", 'a, "b"', "=1+1", "-logy", "'=x", "'tis", "null", "a;b", "007"]
words = st.one_of(
    st.sampled_from(AWKWARD),
    st.text("aZßčя語 ,;|\"'=+-@\\#.1", min_size=1, max_size=8).map(clean).filter(bool),
)
rows = st.lists(st.tuples(words, words, st.integers(0, 600).map(lambda n: n / 100)), min_size=1)


@pytest.mark.parametrize("extension", FORMATS)
@seeded
@given(rows)
@example([(word, word, 1.0) for word in AWKWARD])
def test_words_survive_export_and_import(extension, written):
    read = read_pairs(Upload("out", table_bytes(extension, HEADER, written)))
    if extension == "txt":
        written = [(a.replace(" ", "_"), b.replace(" ", "_"), score) for a, b, score in written]
    assert [(row.pair.word1, row.pair.word2, row.score) for row in read] == written


def test_text_stays_text_in_a_spreadsheet():
    written = [("=1+1", "-logy", -0.5)]
    assert table_bytes("csv", HEADER, written).endswith(b"'=1+1,'-logy,-0.5\r\n")
    assert table_bytes("tsv", HEADER, written).endswith(b"'=1+1\t-logy\t-0.5\n")
    book = zipfile.ZipFile(io.BytesIO(table_bytes("xlsx", HEADER, written)))
    sheet = book.read("xl/worksheets/sheet1.xml")
    assert b"<t>=1+1</t>" in sheet
    assert b"<f>" not in sheet


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def failing():
        yield ("oak", "tree", 1)
        raise InputError("stop")

    (tmp_path / "out.tsv").write_text("old")
    with pytest.raises(InputError):
        write_table(tmp_path / "out.tsv", HEADER, failing())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("reader", [read_pairs, read_ratings, read_word_pairs])
@settings(seeded, max_examples=120)
@given(
    st.lists(
        st.sampled_from(
            [*'\n\n,,;\t "\0\r{}[]:#é', "word1", "word2", "rater", "score", "r1", "5", "1e999", "a"]
        )
    ).map(lambda parts: "".join(parts).encode())
    | st.binary()
)
def test_any_bytes_give_a_result_or_an_input_error(reader, data):
    with contextlib.suppress(InputError):
        assert reader(Upload("any", data))
