"""Where an installation keeps its files."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder for the database, secret key, uploads and models. It may not exist yet."""
    folder = os.environ.get("LEXGRADE_HOME") or platformdirs.user_data_dir("lexgrade", False)
    return Path(folder).expanduser().absolute()


def cache_folder(name: str) -> Path:
    """A folder, made on demand, for results that can be worked out again."""
    folder = Path(os.environ.get("LEXGRADE_CACHE") or home() / "cache") / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
