"""For real workers on the test database, which know the jobs in `tasks.py` too."""

import os

from tests.settings import *  # noqa: F403
from tests.settings import DATABASES, INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.models_app.probe"]
DATABASES["default"]["NAME"] = os.environ["LEXGRADE_TEST_DATABASE"]
