"""The real settings, in a folder of their own."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

if "LEXGRADE_TEST_HOME" not in os.environ:
    os.environ["LEXGRADE_TEST_HOME"] = tempfile.mkdtemp(prefix="lexgrade-test-")
    atexit.register(shutil.rmtree, os.environ["LEXGRADE_TEST_HOME"], ignore_errors=True)
os.environ["LEXGRADE_HOME"] = str(
    Path(os.environ["LEXGRADE_TEST_HOME"], os.environ.get("PYTEST_XDIST_WORKER", ""))
)
# An empty mirror, so that no test downloads a resource by accident.
os.environ["LEXGRADE_MIRROR"] = os.environ["LEXGRADE_TEST_HOME"]

from lexgrade.settings import *  # noqa: F403
from lexgrade.settings import DATABASES, HOME

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that threads share it and its locks work as they do for users.
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "test.sqlite3")}
