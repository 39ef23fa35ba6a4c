"""For real workers on the test database, which know the jobs in `tasks.py` too."""

import os
import sys
import threading
import time

from tests.settings import *  # noqa: F403
from tests.settings import DATABASES, INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.models_app.probe"]
DATABASES["default"]["NAME"] = os.environ["LEXGRADE_TEST_DATABASE"]


def slow_down_import(event, arguments):
    """Hold a starting worker inside `celery.events`, where a thread that sends would meet it."""
    if event == "import" and arguments[0] == "celery.events.dispatcher":
        time.sleep(2 if threading.current_thread() is threading.main_thread() else 0)


if os.environ.get("LEXGRADE_TEST_SLOW_START"):
    sys.addaudithook(slow_down_import)
