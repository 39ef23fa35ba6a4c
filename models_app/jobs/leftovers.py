"""Drafts that a killed server or worker left on the disk. They can run to gigabytes."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from models_app.jobs.run import work_folder
from models_app.models import Job

KEPT_SECONDS = 24 * 3600


def remove_leftovers() -> None:
    in_use = {work_folder(job) for job in Job.objects.filter(state__in=Job.ACTIVE).only("folder")}
    drafts = [*Path(settings.WORK_ROOT).glob("*"), *Path(settings.FILE_UPLOAD_TEMP_DIR).glob("*")]
    for path in set(drafts) - in_use:
        with suppress(FileNotFoundError):  # Another worker was first.
            if path.stat().st_mtime > time.time() - KEPT_SECONDS:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
