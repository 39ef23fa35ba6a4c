"""Where vectors come from. A source is a string in one of four forms:

- `hub:MODEL`, an encoder on the model hub;
- the path of a folder that holds an encoder;
- the path of a vector file;
- `spelling`, seeded vectors of character n-grams, which need no file.
"""

from pathlib import Path

HUB = "hub:"
SPELLING = "spelling"
DEFAULT_ENCODER = f"{HUB}sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def is_encoder(source: str) -> bool:
    return source.startswith(HUB) or (source != SPELLING and Path(source).is_dir())


def is_file(source: str) -> bool:
    """A file has a fixed vocabulary. The other sources give a vector for any word."""
    return source != SPELLING and not is_encoder(source)
