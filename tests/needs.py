"""Things that a test may need and a machine may lack."""

import os
from pathlib import Path

import pytest


def missing(reason):
    """Skip the test, or fail it where everything is meant to be installed."""
    if os.environ.get("LEXGRADE_TEST_STRICT"):
        pytest.fail(reason)
    pytest.skip(reason)


def public_data(relative=""):
    """A path in the folder of public data sets, which holds `mirror/` among others."""
    folder = os.environ.get("LEXGRADE_TEST_DATA")
    if not folder or not (Path(folder) / relative).exists():
        missing(f"needs the public data: LEXGRADE_TEST_DATA has no {relative or 'value'}")
    return Path(folder) / relative
