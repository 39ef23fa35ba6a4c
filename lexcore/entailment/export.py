"""A space in word2vec's formats, which gensim's `KeyedVectors.load_word2vec_format` reads."""

from collections.abc import Iterator

import numpy as np

from lexcore.entailment.space import Space


def word2vec_chunks(space: Space, *, binary: bool, language: str = "") -> Iterator[bytes]:
    """The file, piece by piece. Words read `en_ice_cream`, or `ice_cream` for one `language`."""
    rows = space.span(language) if language else slice(None)
    names = [name.split("\t")[1] if language else name for name in space.entries[rows]]
    yield f"{len(names)} {space.matrix.shape[1]}\n".encode()
    words = ("_".join(name.split()).encode() for name in names)
    for block in space.blocks(rows):
        numbers = [row.tobytes() for row in block.astype("<f4")] if binary else _as_text(block)
        yield b"".join(b"%b %b\n" % (next(words), row) for row in numbers)


def _as_text(block: np.ndarray) -> list[bytes]:
    import pyarrow as pa
    import pyarrow.compute as pc

    starts = np.arange(0, block.size + 1, block.shape[1], dtype=np.int32)
    rows = pa.ListArray.from_arrays(starts, pa.array(block.ravel()).cast(pa.string()))
    return pc.binary_join(rows, " ").cast(pa.binary()).to_pylist()
