import bz2
import gzip
import io
import lzma
import tracemalloc
import zipfile

import numpy as np
import pytest

from lexcore.errors import InputError
from lexcore.vectors import files
from lexcore.vectors.files import read_vector_file

WORDS = ["null", "öl", "ice cream"]
MATRIX = np.array([[1, -0.5, 2e-3], [0.25, 0, 3], [-1, 1, 0.5]], np.float32)
GLOVE = "null 1 -0.5 2e-3\nÖl 0.25 0 3\nice_cream -1 1 .5\n".encode()
VEC = b"3 3\n" + GLOVE


def binary(ending):
    rows = zip(("null", "Öl", "ice_cream"), MATRIX, strict=True)
    return b"3 3\n" + b"".join(b"%b %b%b" % (w.encode(), v.tobytes(), ending) for w, v in rows)


def zipped(*members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number, content in enumerate(members):
            archive.writestr(f"{number}.vec", content)
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def run(content, first=100, wanted=frozenset()):
        (tmp_path / "words.vec").write_bytes(content)
        return read_vector_file(tmp_path / "words.vec", first, wanted)

    return run


FORMS = {
    "vec": VEC,
    "glove": GLOVE,
    "binary": binary(b"\n"),
    "binary without line ends": binary(b""),
    "gzip": gzip.compress(VEC),
    "gzip binary": gzip.compress(binary(b"\n")),
    "bzip2": bz2.compress(GLOVE),
    "xz": lzma.compress(VEC),
    "zip": zipped(VEC),
    "windows": b"\xef\xbb\xbf" + VEC.replace(b"\n", b"\r\n"),
    "trailing spaces": VEC.replace(b"\n", b" \n"),
    "tabs": VEC.replace(b" ", b"\t"),
    "runs of spaces": VEC.replace(b" ", b"  "),
    "blank lines": b"\n" + VEC.replace(b"\n", b"\n\n"),
    "no last line end": VEC.rstrip(),
    "space in a word": VEC.replace(b"_", b" "),
    "decomposed accent": VEC.replace("Ö".encode(), "O\u0308".encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_vectors(read, form):
    words, matrix, _ = read(FORMS[form])
    assert words == WORDS
    assert np.array_equal(matrix, MATRIX)


def test_odd_tokens_repeats_and_a_wrong_header_load_and_are_reported(read):
    odd = b"\xff\xfe 1 1 1\n\xc2\xa0 1 1 1\n 1 1 1\nNULL 9 9 9\nnothing 0 0 0\n. . . 1 2 3\n"
    words, matrix, note = read(b"2000000 3\n" + GLOVE + odd)
    assert words == [*WORDS, ". . ."]
    assert np.array_equal(matrix[:3], MATRIX)
    assert "9 vectors of 3 dimensions, 4 kept. The header says 2,000,000." in note
    assert "not UTF-8: 3" in note and "case aside: 1" in note and "all zeros: 1" in note


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VEC + b"cut 1 2", "line 5 has 2 numbers"),
        (b"3 3\ncut 1 2\n" + GLOVE, "line 2 has 2 numbers"),
        (b"cut 1 2\nlong 0.1 0.2 0.3\n", "line 2 has 3 numbers"),
        (VEC + b"word 1 x 2\n", "line 5 has a gap or text"),
        (VEC + b"word 1 nan 2\n", "line 5 has NaN"),
        (binary(b"\n")[:-4], "vector 3 is cut short"),
        (gzip.compress(VEC)[:-12], "damaged or cut short"),
        (b"BZh9 not an archive", "damaged or cut short"),
        (zipped(VEC, VEC), "holds 2 files"),
        (VEC.decode().encode("utf-16"), "UTF-16"),
        (b"\xba\x16\x4f\x2f\x0c\0\0\0", "fastText model"),
        (b"dog animal\n", "line 1 must have a word and then"),
        (b"1 99999999\n", "1 to 4,096 numbers"),
        (VEC + b"w" * 300_000, "line 5 is longer"),
        (VEC + b"\n" * 300_000, "blank lines"),
        (b"3 3\n", "no usable vector"),
        (VEC.replace(b"\n", b"\r"), "CR alone"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(read, content, message):
    with pytest.raises(InputError, match=f"words.vec: .*{message}"):
        read(content)


def test_a_short_line_is_refused_even_if_its_word_is_not_kept(read):
    with pytest.raises(InputError, match="line 5"):
        read(VEC + b"cut 1 2\n", first=1)


def test_a_file_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 10_000)
    with pytest.raises(InputError, match="limits are"):
        read(gzip.compress(GLOVE * 1000))


def test_memory_does_not_grow_with_the_words_left_out(read):
    read(VEC)  # Imports are not the file's cost.
    numbers = b" 0.12345" * 100
    content = b"".join(b"w%d%b\n" % (number, numbers) for number in range(20_000))
    tracemalloc.start()
    words, _, _ = read(content, first=2, wanted={"w19999", "absent"})
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert words == ["w0", "w1", "w19999"]
    assert peak < len(content) / 3


def test_a_second_load_parses_nothing_until_the_file_changes(read, tmp_path):
    def stages():
        seen = []
        vectors = read_vector_file(tmp_path / "words.vec", 100, progress=lambda *a: seen.append(a))
        return vectors.words, bool(seen)

    read(VEC)
    assert stages() == (WORDS, False)
    (tmp_path / "words.vec").write_bytes(VEC + b"new 1 2 3\n")
    assert stages() == ([*WORDS, "new"], True)
