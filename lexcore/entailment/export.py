"""A space in word2vec's formats, which gensim's `KeyedVectors.load_word2vec_format` reads."""

from collections.abc import Iterator

import numpy as np

from lexcore.entailment.space import Space

# A web server buffers many chunks for a slow reader.
ROWS_A_CHUNK = 32


def word2vec_chunks(space: Space, *, binary: bool, language: str = "") -> Iterator[bytes]:
    """The file, piece by piece. Words read `en_ice_cream`, or `ice_cream` for one `language`."""
    rows = space.span(language) if language else slice(0, len(space.entries))
    names = space.words(rows) if language else space.entries
    yield f"{rows.stop - rows.start} {space.matrix.shape[1]}\n".encode()
    words = ("_".join(name.split()).encode() for name in names)
    for block in space.blocks(rows):
        for start in range(0, len(block), ROWS_A_CHUNK):
            some = block[start : start + ROWS_A_CHUNK]
            numbers = [row.tobytes() for row in some.astype("<f4")] if binary else _as_text(some)
            yield b"".join(b"%b %b\n" % (next(words), row) for row in numbers)


def _as_text(block: np.ndarray) -> list[bytes]:
    # Nine digits keep a float32 exact. Arrow would cost a web process 100 MB for good.
    line = b" ".join([b"%.9g"] * block.shape[1])
    return [line % tuple(row.tolist()) for row in block]
