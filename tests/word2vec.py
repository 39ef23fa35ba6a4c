"""word2vec's two formats, read as strictly as gensim reads them, with none of our own readers."""

import io

import numpy as np


def read_word2vec(data, *, binary):
    file = io.BytesIO(data)
    count, width = map(int, file.readline().split())
    vectors = {}
    for _ in range(count):
        word = b"".join(iter(lambda: file.read(1) or b" ", b" ")).decode()
        row = np.frombuffer(file.read(4 * width), "<f4") if binary else None
        rest = file.readline()
        vectors[word] = row if binary else np.array(rest.split(b" "), np.float32)
        assert len(vectors[word]) == width
        assert rest == b"\n" or not binary
    assert (len(vectors), file.read()) == (count, b"")
    return vectors
